import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { FLEETS } from '../../bench/computer/fleets.ts';
import { sink } from '../../bench/computer/simulate.ts';
import { fastRandom } from '../../bench/support/fast-random.ts';
import { believe, HUMAN_PRIOR, MAX_EXPLANATIONS } from '../../functions/engine/computer/belief.ts';
import { FEATURE_NAMES } from '../../functions/engine/computer/feature-names.ts';
import { survey } from '../../functions/engine/computer/features.ts';
import { study } from '../../functions/engine/computer/knowledge.ts';
import { CANDIDATES, LEAST_RELATIVE_CHANCE, SHARPNESS } from '../../functions/engine/computer/rank-by-network.ts';
import { chooseShots, PRESETS, squaresOf, toSquare } from '../../functions/engine/index.ts';

// The trainer counts in 32-bit floats, and the engine in 64-bit ones.
const TOLERANCE = 1e-4;
// As for training, since -ffast-math changes the arithmetic.
const FLAGS = ['-O3', '-march=native', '-ffast-math', '-fopenmp'];

const rules = PRESETS.classic;

/** Every position of a game, with what the engine makes of it. */
function positionsOf(level, kind, seed) {
  const random = fastRandom(seed);
  const ships = FLEETS[kind](random).toSorted((a, b) => b.length - a.length);
  const game = sink(rules, ships, (reports) => chooseShots(level, reports, 1, random));
  return game.map((_, turn) => {
    const shots = game.slice(0, turn);
    const known = study({ rules, shots });
    const { chanceAt, describe } = survey(known, believe(known));
    const best = Math.max(...known.unfired.map(chanceAt));
    const relativeChance = (square) => chanceAt(square) / best;
    const title = `${level} against ${kind}, seed ${seed}, after ${turn} shots`;
    return { title, ships, shots, known, relativeChance, describe };
  });
}

const positions = [
  ...Object.keys(FLEETS).flatMap((kind) => [0, 1, 2, 3].flatMap((seed) => positionsOf('hard', kind, seed))),
  // Random shots leave more open hits than the engine can list the explanations of.
  ...[4, 5, 6].flatMap((seed) => positionsOf('easy', 'uniform', seed)),
];

function asInput({ ships, shots }) {
  const ends = ships.map(squaresOf).flatMap((squares) => [squares[0], squares.at(-1)]);
  return [...ends, shots.length, ...shots.map(toSquare)].join(' ');
}

describe('the trainer', () => {
  const folder = mkdtempSync(join(tmpdir(), 'battleship-trainer-'));
  let settings;
  let candidates;

  beforeAll(() => {
    const program = join(folder, 'train');
    execFileSync('g++', [...FLAGS, 'bench/computer/train.cpp', '-o', program]);
    const output = execFileSync(program, ['functions/engine/computer/human-weights.ts', '--features'], {
      input: positions.map(asInput).join('\n'),
      encoding: 'utf8',
      maxBuffer: 2 ** 26,
    });
    [settings, ...candidates] = output
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  it('is compared at every stage of a game', () => {
    const count = (test) => positions.filter(({ known }) => test(known)).length;
    expect(candidates).toHaveLength(positions.length);
    expect(count(({ unfired }) => unfired.length > 95)).toBeGreaterThan(50);
    expect(count(({ openHits }) => openHits.length === 1)).toBeGreaterThan(50);
    expect(count(({ openHits }) => openHits.length >= 5)).toBeGreaterThan(50);
    expect(count(({ openHits, wrecks }) => openHits.length > 0 && wrecks.length > 0)).toBeGreaterThan(50);
    expect(count(({ wrecks }) => wrecks.length === 4)).toBeGreaterThan(50);
  });

  it("has the engine's settings", () => {
    expect(settings).toEqual({ HUMAN_PRIOR, MAX_EXPLANATIONS, CANDIDATES, LEAST_RELATIVE_CHANCE, SHARPNESS });
  });

  it('lists the features in the order in which the engine reads their weights', () => {
    expect(Object.keys(candidates[0][0])).toEqual(['square', ...FEATURE_NAMES]);
  });

  it('judges the likeliest squares, as the engine does', () => {
    for (const [index, { title, known, relativeChance }] of positions.entries()) {
      const squares = candidates[index].map(({ square }) => square);
      const least = Math.min(...squares.map(relativeChance));
      const bar = squares.length === CANDIDATES ? least : LEAST_RELATIVE_CHANCE;
      const passedOver = known.unfired.filter((square) => !squares.includes(square));
      expect(least, title).toBeGreaterThan(LEAST_RELATIVE_CHANCE - TOLERANCE);
      expect(Math.max(...passedOver.map(relativeChance)), title).toBeLessThan(bar + TOLERANCE);
    }
  });

  it.each(FEATURE_NAMES)('computes %s as the engine does', (name) => {
    const differences = positions.flatMap(({ title, relativeChance, describe }, index) =>
      candidates[index].flatMap(({ square, [name]: trainer }) => {
        const engine = describe(square, relativeChance(square))[name];
        return Math.abs(trainer - engine) <= TOLERANCE ? [] : [{ title, square, trainer, engine }];
      }),
    );
    expect(differences.slice(0, 3), `${differences.length} squares differ`).toEqual([]);
  });
});
