import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { spawnServe, spawnServer } from '../support/process.ts';
import { progress } from '../support/report.ts';
import { scratchFolder } from '../support/scratch.ts';
import { interleave, quantile, timed } from '../support/stats.ts';
import type { Figure } from './figure.ts';
import { httpPlayer } from './http-player.ts';

const INSTALLED = resolve('.tools/peer');
// node-persist 4 holds each write for a second.
const PACKAGES = ['boardgame.io@0.50.2', 'node-persist@3.1.0'];
const GAMES_A_ROUND = 64;
const ROUNDS = 7;

/** A game that is ready for its nine shots. */
interface Match {
  fire(col: number): Promise<unknown>;
  close?(): void;
}

function installPeer(): void {
  if (existsSync(`${INSTALLED}/package-lock.json`)) return;
  progress(`Installing ${PACKAGES.join(' and ')}`);
  mkdirSync(INSTALLED, { recursive: true });
  writeFileSync(`${INSTALLED}/package.json`, '{"private": true}');
  execFileSync('npm', ['install', '--ignore-scripts', '--no-audit', '--silent', ...PACKAGES], { cwd: INSTALLED });
}

async function ourMatches(url: string): Promise<() => Promise<Match>> {
  const call = await httpPlayer(url);
  return async () => {
    const { id } = await call('/games', { mode: 'ten-shot' });
    return { fire: (col) => call(`/games/${id}/shots`, { row: 0, col }) };
  };
}

/** `done` is the event that ends a move's timing: `update` is the answer, and `stored` comes from the adapter. */
function peerMatches(url: string, done: 'update' | 'stored'): () => Promise<Match> {
  const { io } = createRequire(`${INSTALLED}/`)('socket.io-client');
  return async () => {
    const socket = io(`${url}/ten-shot`, { transports: ['websocket'], forceNew: true });
    const exchange = (reply: string, ...message: unknown[]) =>
      new Promise((resolve) => socket.once(reply, resolve).emit(...message));
    const id = crypto.randomUUID();
    await exchange('matchData', 'sync', id, '0', undefined, 1);
    const action = (col: number) => ({
      type: 'MAKE_MOVE',
      payload: { type: 'fire', args: [{ row: 0, col }], playerID: '0' },
    });
    return { fire: (col) => exchange(done, 'update', action(col), col, id, '0'), close: () => socket.close() };
  };
}

async function round(newMatch: () => Promise<Match>, concurrency: number) {
  const matches = await Promise.all(Array.from({ length: GAMES_A_ROUND }, newMatch));
  const waiting = [...matches];
  const latencies: number[] = [];
  async function player(): Promise<void> {
    for (let match = waiting.pop(); match; match = waiting.pop()) {
      for (let col = 0; col < 9; col++) latencies.push(await timed(() => match!.fire(col)));
    }
  }
  const ms = await timed(() => Promise.all(Array.from({ length: concurrency }, player)));
  for (const match of matches) match.close?.();
  // The peer writes when a player leaves. That is not timed, and must not land in the next contender's round.
  await new Promise((done) => setTimeout(done, 400));
  return { rate: (1000 * latencies.length) / ms, p99: quantile(latencies, 0.99) };
}

async function contest(ourFlags: string[], peerStorage: string, concurrencies: readonly number[]): Promise<Figure[]> {
  const isShared = peerStorage.startsWith('http');
  const beside = `boardgame.io on ${isShared ? 'DynamoDB' : 'files'}`;
  const ours = await spawnServe('--no-rate-limits', ...ourFlags);
  const peer = await spawnServer(['--import', 'tsx', 'bench/moves/peer-server.ts', INSTALLED, peerStorage], {
    env: { NODE_ENV: 'production' },
  });
  const contenders = [await ourMatches(ours.url), peerMatches(peer.url, isShared ? 'stored' : 'update')];
  const play = (rounds: number, concurrency: number) =>
    interleave(
      rounds,
      contenders.map((newMatch) => () => round(newMatch, concurrency)),
    );
  await play(3, 16);

  const figures: Figure[] = [];
  for (const concurrency of concurrencies) {
    progress(`${beside}, ${concurrency} at once`);
    const [a = [], b = []] = await play(ROUNDS, concurrency);
    const both = (field: 'rate' | 'p99') => ({
      beside,
      ours: a.map((it) => it[field]),
      theirs: b.map((it) => it[field]),
      target: isShared ? 1 : undefined,
    });
    figures.push(
      { name: `moves, ${concurrency} at once`, unit: 'moves/s', ...both('rate') },
      { name: `p99, ${concurrency} at once`, unit: 'ms', ...both('p99') },
    );
  }
  await Promise.all([ours.stop(), peer.stop()]);
  return figures;
}

export function compareWithPeer(dynamodbUrl: string): Promise<Figure[]> {
  installPeer();
  return contest(['--dynamodb', dynamodbUrl], dynamodbUrl, [1, 4, 16, 64]);
}

/** Each on its own disk store. The peer answers before it has stored the move. */
export function compareOwnStores(): Promise<Figure[]> {
  installPeer();
  return contest(['--data', scratchFolder()], scratchFolder(), [1, 16, 64]);
}
