// What `serve --test-clock` and the test server add to the API's handler. No deployed function has any of it.
import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import * as z from 'zod/mini';
import { Problem } from '../functions/contract/problems.ts';
import { without } from '../functions/contract/schema.ts';
import { readJson } from '../functions/platform/http/input.ts';
import { failure, type HttpHandler, type Reply } from '../functions/platform/http/output.ts';
import { SECOND, toIso } from '../functions/platform/time.ts';
import { validate } from '../functions/platform/validation.ts';
import { MAX_ADVANCE_MS } from './test-clock.ts';

const CLOCK_PATH = '/_test/clock';
const MAX_SECONDS = MAX_ADVANCE_MS / SECOND;

const flawInSeconds = (seconds: unknown) =>
  typeof seconds === 'number' && seconds >= 0 && seconds <= MAX_SECONDS
    ? undefined
    : `must be a number from 0 to ${MAX_SECONDS}`;

const Advance = z.strictObject({ advanceSeconds: z.unknown().check(without(flawInSeconds)) });

interface Controls {
  now(): number;
  advance(ms: number): Promise<void>;
  follow(): Promise<void>;
}

async function moveClock({ now, advance }: Controls, event: APIGatewayProxyEventV2): Promise<Reply> {
  try {
    if (event.requestContext.http.method !== 'POST') {
      throw new Problem('method-not-allowed', 'This path takes POST.', { headers: { allow: 'POST' } });
    }
    await advance(Number(validate(Advance, readJson(event), 'The body').advanceSeconds) * SECOND);
    const headers = { 'content-type': 'application/json', 'cache-control': 'no-store' };
    return { statusCode: 200, headers, body: JSON.stringify({ now: toIso(now()) }) };
  } catch (error) {
    const problem = error instanceof Problem ? error : new Problem('internal', (error as Error).message);
    return failure(problem, event.requestContext.requestId);
  }
}

const withHeader = (reply: Reply, name: string, value: string): Reply => ({
  ...reply,
  headers: { ...reply.headers, [name]: value },
});

export const withTestClock =
  (api: HttpHandler, controls: Controls): HttpHandler =>
  async (event) => {
    // The API answers a browser's preflight for any path.
    const reply =
      event.rawPath === CLOCK_PATH && event.requestContext.http.method !== 'OPTIONS'
        ? withHeader(await moveClock(controls, event), 'access-control-allow-origin', '*')
        : await api(event);
    // A test can then check a call's events as soon as it has the answer.
    await controls.follow();
    // The SDK learns the server's time from this header.
    return withHeader(reply, 'date', new Date(controls.now()).toUTCString());
  };
