// The slowest move of `hard` under costly rules, as a multiple of its slowest classic move in the same run.
import type { Reports } from '../../functions/engine/computer/knowledge.ts';
import {
  chooseShots,
  type DuelRules,
  gridOf,
  PRESETS,
  type Random,
  randomFleet,
  withDefaults,
} from '../../functions/engine/index.ts';
import { fastRandom } from '../support/fast-random.ts';
import { printTable, progress } from '../support/report.ts';
import { COSTLY_RULES, randomRules } from './costly-rules.ts';
import { clusteredFleet } from './fleets.ts';
import { sink } from './simulate.ts';

const FIRST_SEED = 4_000_000;
/** How many of a row's slowest moves, and of its slowest runs, are timed again. */
const RETIMED = { moves: 40, runs: 5 };
const ROUNDS = 5;

/** One move, or an `extraShot` run of moves, which can be played again exactly. */
interface Timing {
  readonly replay: () => void;
  ms: number;
}

interface Row {
  readonly name: string;
  readonly games: number;
  readonly drawRules: (random: Random) => DuelRules;
}

const ROWS: Row[] = [
  { name: 'classic', games: 300, drawRules: () => withDefaults(PRESETS.classic, 'computer') },
  ...Object.entries(COSTLY_RULES).map(([name, rules]) => ({ name, games: 40, drawRules: () => rules })),
  { name: 'random rules', games: 300, drawRules: randomRules },
];

function millisecondsOf(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The computer never loses a ship here, so every salvo is as large as the rules allow. */
function timeGame(rules: DuelRules, isClustered: boolean, random: Random): { moves: Timing[]; runs: Timing[] } {
  const moves: Timing[] = [];
  const runs: Timing[][] = [];
  sink(rules, (isClustered ? clusteredFleet : randomFleet)(rules, random), ({ shots }) => {
    const reports: Reports = { rules, shots: [...shots] };
    const count = Math.min(rules.salvo ? rules.fleet.length : 1, gridOf(rules).squares.length - shots.length);
    const seed = random(2 ** 32);
    let squares: number[] = [];
    const replay = () => {
      squares = chooseShots('hard', reports, count, fastRandom(seed));
    };
    const move = { replay, ms: millisecondsOf(replay) };
    moves.push(move);
    if (shots.length === 0 || shots.at(-1)?.result === 'miss') runs.push([]);
    runs.at(-1)!.push(move);
    return squares;
  });
  return { moves, runs: rules.extraShot ? runs.map(asOneTiming) : [] };
}

const asOneTiming = (run: readonly Timing[]): Timing => ({
  replay() {
    for (const move of run) move.replay();
  },
  ms: run.reduce((sum, { ms }) => sum + ms, 0),
});

const slowest = (timings: Timing[], count: number): Timing[] => timings.sort((a, b) => b.ms - a.ms).slice(0, count);

function timeRow({ name, games, drawRules }: Row) {
  const played = Array.from({ length: games }, (_, game) => {
    progress(name, game, games);
    const random = fastRandom(FIRST_SEED + game);
    return timeGame(drawRules(random), game % 2 === 1, random);
  });
  const [moves, runs] = [played.flatMap((game) => game.moves), played.flatMap((game) => game.runs)];
  return { name, games, moves: slowest(moves, RETIMED.moves), runs: slowest(runs, RETIMED.runs) };
}

export function printSlowestMoves(): void {
  const rows = ROWS.map(timeRow);
  // A garbage collection or another process can only add time, so each move keeps the least of its new timings. Every
  // round visits every row, so that all rows meet the same conditions.
  const suspects = rows.flatMap(({ moves, runs }) => [...moves, ...runs]);
  for (const timing of suspects) timing.ms = Number.POSITIVE_INFINITY;
  for (let round = 0; round < ROUNDS; round++) {
    progress('timing again', round, ROUNDS);
    for (const timing of suspects) timing.ms = Math.min(timing.ms, millisecondsOf(timing.replay));
  }

  const most = (timings: readonly Timing[]) => Math.max(...timings.map(({ ms }) => ms));
  const classic = most(rows[0]!.moves);
  printTable(
    ['rules', 'games', 'slowest move, ms', 'times classic', 'slowest `extraShot` run, ms'],
    rows.map(({ name, games, moves, runs }) => [
      name,
      games,
      most(moves).toFixed(2),
      (most(moves) / classic).toFixed(1),
      runs.length > 0 ? most(runs).toFixed(1) : '',
    ]),
  );
}
