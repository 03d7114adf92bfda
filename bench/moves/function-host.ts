import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { APIGatewayProxyEventV2 as Event } from 'aws-lambda';
import { toHttpEvent } from '../../local/http-event.ts';
import { tableSettings } from '../../local/tables.ts';
import { OFFLINE } from '../support/process.ts';

export function eventFor(method: string, target: string, token?: string, body?: object): Event {
  const headers = {
    'api-revision': '2',
    'content-type': 'application/json',
    authorization: `Bearer ${token}`,
    'idempotency-key': crypto.randomUUID(),
  };
  const bytes = Buffer.from(body ? JSON.stringify(body) : '');
  return toHttpEvent({ method, target, headers: Object.entries(headers), body: bytes, sourceIp: '127.0.0.1' });
}

export const shotEvent = (token: string, gameId: string, col: number): Event =>
  eventFor('POST', `/v1/games/${gameId}/shots`, token, { row: 0, col });

/** A bundle in a fresh process. */
export function hostFunction(folder: string, dynamodbUrl: string, prefix: string) {
  const aws = {
    AWS_REGION: 'us-east-1',
    AWS_ACCESS_KEY_ID: 'local',
    AWS_SECRET_ACCESS_KEY: 'local',
    AWS_ENDPOINT_URL: dynamodbUrl,
  };
  const env = { ...OFFLINE, ...aws, ...tableSettings(prefix) };
  const child = fork('bench/moves/runtime.mjs', [pathToFileURL(`${folder}/index.mjs`).href], { env, execArgv: [] });

  async function invoke(events: readonly Event[]): Promise<{ ms: number; body: string }[]> {
    child.send(events);
    const [invocations] = await once(child, 'message');
    const failed = invocations.find(({ statusCode }: { statusCode: number }) => statusCode >= 300);
    if (failed) throw new Error(failed.body);
    return invocations;
  }
  const bodies = async (events: readonly Event[]) => (await invoke(events)).map(({ body }) => JSON.parse(body));

  return {
    latencies: async (events: readonly Event[]): Promise<number[]> => (await invoke(events)).map(({ ms }) => ms),
    call: async <Answer>(event: Event): Promise<Answer> => (await bodies([event]))[0],
    signUp: async (): Promise<string> =>
      (await bodies([eventFor('POST', '/v1/players', undefined, { name: 'Ada' })]))[0].token,
    async createGames(token: string, count: number): Promise<string[]> {
      const events = Array.from({ length: count }, () => eventFor('POST', '/v1/games', token, { mode: 'ten-shot' }));
      return (await bodies(events)).map(({ id }) => id);
    },
    /** Linux only. The process's own `maxRSS` would include its parent's size at the fork. */
    peakMb: (): number => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1]) / 1024,
    stop: () => child.kill() && once(child, 'exit'),
  };
}

export type FunctionHost = ReturnType<typeof hostFunction>;
