import anyAscii from 'any-ascii';
import { expect, it } from 'vitest';
import { createNameFilter } from '../../functions/accounts/name-filter.ts';
import { isForTuning, REAL_NAMES } from '../support/real-names.ts';

const filter = createNameFilter({ blocked: [], allowed: [] });
// any-ascii spells these scripts much as their writers would. It leaves Arabic with no vowels, and reads Japanese as Chinese.
const inOtherAlphabets = REAL_NAMES.filter((name) => /[\p{sc=Cyrl}\p{sc=Grek}\p{sc=Armn}\p{sc=Geor}]/u.test(name));

it.each([
  ['the tuning half', REAL_NAMES.filter(isForTuning)],
  ['the held-out half', REAL_NAMES.filter((name) => !isForTuning(name))],
  ['Cyrillic, Greek, Armenian and Georgian ones in Latin letters', [...new Set(inOtherAlphabets.map(anyAscii))]],
])('the name filter refuses under 1 in 1,000 real names: %s', (title, names) => {
  const refused = names.filter(filter).length;
  // Only the count is shown, so that nobody tunes the filter on the held-out names by accident.
  console.info(`${title}: ${refused} of ${names.length} refused`);
  expect(names.length).toBeGreaterThan(3_000);
  expect(refused / names.length).toBeLessThan(1 / 1_000);
});
