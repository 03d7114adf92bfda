import { expect, it } from 'vitest';
import { errorFrom } from '../../clients/sdk/error.ts';
import { BattleshipError } from '../../clients/sdk/index.ts';
import { factsOf, stateOf } from '../../clients/web/game/summary.ts';
import { inPlainWords } from '../../clients/web/plain-words.ts';
import { signed } from '../../clients/words/numbers.ts';
import { PROBLEMS } from '../../functions/contract/problems.ts';

it("no error shows the server's own words, except the message that staff wrote for a maintenance", () => {
  const codes = [...Object.entries(PROBLEMS), ['a-later-code', [400]]];
  const leaks = codes.filter(([code, [status]]) =>
    inPlainWords(new BattleshipError(code, 'RAW', status)).includes('RAW'),
  );
  expect(leaks.map(([code]) => code)).toEqual(['maintenance']);
});

it.each([
  ['label must be at most 64 bytes of UTF-8.', 'name for the game is too long'],
  ['name must have a visible character.', '1 to 32 characters'],
])('%j is put as %j', (detail, words) => {
  expect(inPlainWords(new BattleshipError('invalid-request', detail, 400))).toContain(words);
});

it('a row tells each way of calling a duel off from the others', () => {
  const reasons = ['nobody-came', 'cancelled', 'declined', 'resigned', 'timeout'];
  const states = reasons.map((abortReason) => stateOf({ mode: 'duel', status: 'finished', abortReason }));
  expect(new Set(states).size).toBe(reasons.length);
});

it("a row counts one shot in the singular, and names the computer's level", () => {
  expect(stateOf({ mode: 'ten-shot', status: 'playing', shotsLeft: 1 })).toBe('1 shot left');
  expect(factsOf({ opponent: { level: 'hard' }, rated: false, shots: [{}] })).toEqual(['hard', '1 shot']);
});

it.each([
  [12, 0, '+12'],
  [-3, 0, '−3'],
  [0, 0, '0'],
  [-1.26, 1, '−1.3'],
  [-0.04, 1, '0.0'],
])('%d with %d decimals is signed as %s', (value, digits, text) => {
  expect(signed(value, digits)).toBe(text);
});

it.each([
  [{ limit: 'noShows' }, 'too many duels with strangers'],
  [{}, 'too much for now'],
])('a 429 with %j is put as %j', (more, words) => {
  expect(inPlainWords(errorFrom(new Response(null, { status: 429 }), { code: 'rate-limited', ...more }))).toContain(
    words,
  );
});
