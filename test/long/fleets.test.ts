// Any accepted fleet grows into one of the densest by lengthening or adding ships, and that only makes it harder to draw.
import { createRequire } from 'node:module';
import { buildSync } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { areTouching, NaiveBoard } from '../engine/naive.ts';
import { longestShip, MOST_SHIPS, mostSquares, SIZES } from '../support/arbitraries.ts';
import { tempFolder } from '../support/cli.ts';

/** The most ship positions that drawing one fleet may try. The hardest of these 12,814 fleets takes about 145,000. */
const MAX_DRAWS = 500_000;

// Vitest turns each use of an import into a getter call, which would make this much computing take twice as long.
function loadBundled() {
  const outfile = `${tempFolder()}/engine.cjs`;
  const contents = "export * from './functions/engine/index.ts'; export * from './bench/support/fast-random.ts';";
  buildSync({ stdin: { contents, resolveDir: '.' }, bundle: true, platform: 'node', outfile });
  return createRequire(import.meta.url)(outfile);
}

let engine;

/** Every fleet that covers exactly `squares`, with its longest ships first. */
function* fleetsCovering(squares, longest, ships = MOST_SHIPS) {
  if (squares === 0) yield [];
  for (let length = Math.min(longest, squares); length >= 1 && length * ships >= squares; length--)
    for (const rest of fleetsCovering(squares - length, length, ships - 1)) yield [length, ...rest];
}

function drawWithinLimit(rules, random) {
  let draws = 0;
  return engine.randomFleet(rules, (bound) => {
    if (++draws > MAX_DRAWS) throw new Error(`No fleet after ${MAX_DRAWS} draws for ${JSON.stringify(rules)}`);
    return random(bound);
  });
}

const BOARDS = SIZES.flatMap((size) => [true, false].map((touching) => ({ size, touching })));

describe.each(BOARDS)('at size $size with touching $touching', (board) => {
  const { size, touching } = board;
  const most = mostSquares(board);
  const rulesCovering = (squares) =>
    [...fleetsCovering(squares, longestShip(size))].map((fleet) => ({ ...board, fleet }));

  it(`every fleet of ${most} squares is accepted, and is drawn within ${MAX_DRAWS} draws`, () => {
    engine ??= loadBundled();
    const random = engine.fastRandom(size);
    const densest = rulesCovering(most);
    expect(densest.length).toBeGreaterThan(10);
    for (const rules of densest) {
      expect(engine.flawIn(rules)).toBeUndefined();
      const ships = drawWithinLimit(rules, random);
      expect(ships.map(({ length }) => length)).toEqual(rules.fleet);
      expect(() => NaiveBoard.with(ships, size)).not.toThrow();
      if (!touching) expect(ships.some((a, at) => ships.slice(0, at).some((b) => areTouching(a, b)))).toBe(false);
    }
  });

  it('every fleet of one square more is refused with the reason', () => {
    engine ??= loadBundled();
    const reasons = new Set(rulesCovering(most + 1).map((rules) => engine.flawIn(rules)));
    expect([...reasons]).toEqual([expect.stringContaining(`covers ${most + 1} squares, and the most is ${most}`)]);
  });
});
