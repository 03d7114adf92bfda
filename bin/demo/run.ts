// `npm run demo` fills a data folder with simulated players, unless it exists, and then serves it. It takes the flags of `serve`.
import { existsSync, mkdtempSync, renameSync } from 'node:fs';
import { simulate } from './weeks.ts';

const FOLDER = '.battleship-demo';
const DAYS = 28;

if (!existsSync(FOLDER)) {
  // The folder gets its name last, so that a run which is interrupted is not taken for a whole one.
  const unfinished = mkdtempSync(`${FOLDER}-`);
  await simulate(unfinished, DAYS, (day) => console.error(`Simulating day ${day} of ${DAYS}`));
  renameSync(unfinished, FOLDER);
}
process.argv.splice(2, 0, 'serve', '--data', FOLDER);
await import('../battleship.ts');
