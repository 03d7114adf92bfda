// `npm run bench:analysis` shows the same on 2,000 duels of each kind.
import { createRequire } from 'node:module';
import { buildSync } from 'esbuild';
import { expect, it } from 'vitest';
import { tempFolder } from '../support/cli.ts';

// Vitest turns each use of an import into a getter call, which would make this much computing take twice as long.
function loadBundled() {
  const outfile = `${tempFolder()}/calibration.cjs`;
  const contents = "export * from './calibration.ts'; export * from './cases.ts';";
  buildSync({ stdin: { contents, resolveDir: 'bench/analysis' }, bundle: true, platform: 'node', outfile });
  return createRequire(import.meta.url)(outfile);
}

it.each(['classic', 'Sea Battle', 'salvo', '8×8'])(
  'the chances in %s duels are within 5 points of what happens',
  (name) => {
    const { calibrate, CASES, SIZE_CASES } = loadBundled();
    const { rules, drawFleet } = { ...CASES, ...SIZE_CASES }[name];
    const { chosen, everySquare, accuracies } = calibrate(rules, drawFleet, 90);
    expect(everySquare.length).toBeGreaterThan(6);
    expect(Math.max(...[...chosen, ...everySquare].map(Math.abs))).toBeLessThan(5);
    expect(accuracies).toEqual(accuracies.toSorted());
  },
);
