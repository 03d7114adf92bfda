import { cpSync } from 'node:fs';
import type { ShownGame } from '../../functions/contract/shown-game.ts';
import { gridOf, type Point, PRESETS, type Ship } from '../../functions/engine/index.ts';
import { ensureTables } from '../../local/tables.ts';
import { LARGEST_DUEL } from '../support/largest-duel.ts';
import { builtRelease } from '../support/release.ts';
import { progress } from '../support/report.ts';
import { scratchFolder } from '../support/scratch.ts';
import { interleave, median } from '../support/stats.ts';
import { API_BUNDLE } from './api-bundle.ts';
import type { Figure } from './figure.ts';
import { eventFor, type FunctionHost, hostFunction } from './function-host.ts';

const PREFIX = 'duel';
const RELEASE = process.env.RELEASE ?? '9ad3ce3';
const [WARM_UP_ROUNDS, ROUNDS] = [4, 21];
/** The sides take this many turns in a round, so that a slow moment of the machine meets them all. */
const BLOCKS = 16;

interface Script {
  readonly rules: object;
  readonly fleet: readonly Ship[];
  readonly shots: readonly Point[];
}

/** 96 shots, which is about the length of a mean duel. Some hit and some sink, but none ends it. */
const CLASSIC_DUEL: Script = {
  rules: {},
  fleet: PRESETS.classic.fleet.map((length, index) => ({ row: 2 * index, col: 0, length, horizontal: true })),
  shots: gridOf()
    .squares.slice(0, 48)
    .flatMap((square) => [gridOf().toPoint(square), gridOf().toPoint(square)]),
};

/** Starts a duel between two new players. Each call of the function that it gives times the duel's next block of shots. */
async function startDuel(host: FunctionHost, { rules, fleet, shots }: Script): Promise<() => Promise<number[]>> {
  const call = (token: string, method: string, path: string, body?: object) =>
    host.call<ShownGame>(eventFor(method, `/v1/games${path}`, token, body));
  const [ada, bob] = [await host.signUp(), await host.signUp()];
  const { id, invite, first } = await call(ada, 'POST', '', { mode: 'duel', opponent: 'friend', rules });
  await call(bob, 'POST', '/join', { invite });
  const inTurn = first === 'you' ? [ada, bob] : [bob, ada];
  for (const token of inTurn) {
    await call(token, 'PUT', `/${id}/fleet`, { ships: fleet });
    await call(token, 'POST', `/${id}/start`);
  }
  const events = shots.map((shot, at) => eventFor('POST', `/v1/games/${id}/shots`, inTurn[at % 2], shot));
  return () => host.latencies(events.splice(0, Math.ceil(shots.length / BLOCKS)));
}

/** A classic duel's shot beside the same shot on a release, and the largest duel's shot beside a classic one. */
export async function compareDuelShots(dynamodbUrl: string): Promise<Figure[]> {
  await ensureTables(dynamodbUrl, PREFIX);
  // The release's code goes on top of a copy of ours, so that it finds a file of options if it reads one.
  const releaseBundle = scratchFolder();
  for (const from of [API_BUNDLE, `${builtRelease(RELEASE)}/dist/lambda/api`])
    cpSync(from, releaseBundle, { recursive: true });
  const sides = (
    [
      [API_BUNDLE, CLASSIC_DUEL],
      [releaseBundle, CLASSIC_DUEL],
      [API_BUNDLE, LARGEST_DUEL],
    ] as const
  ).map(([folder, script]) => ({ script, host: hostFunction(folder, dynamodbUrl, PREFIX) }));

  const rounds: number[][] = [];
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    progress('Duel shots', round, WARM_UP_ROUNDS + ROUNDS);
    const duels = await Promise.all(sides.map(({ host, script }) => startDuel(host, script)));
    rounds.push((await interleave(BLOCKS, duels)).map((blocks) => median(blocks.flat())));
  }
  await Promise.all(sides.map(({ host }) => host.stop()));

  const timesOf = (side: number) => rounds.slice(WARM_UP_ROUNDS).map((round) => round[side]!);
  return [
    {
      name: 'classic duel shot, p50',
      beside: `release ${RELEASE}`,
      unit: 'ms',
      ours: timesOf(0),
      theirs: timesOf(1),
      target: 1.03,
    },
    { name: 'largest duel shot, p50', beside: 'a classic duel', unit: 'ms', ours: timesOf(2), theirs: timesOf(0) },
  ];
}
