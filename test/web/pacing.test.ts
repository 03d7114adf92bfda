import { expect, it } from 'vitest';
import { CUES } from '../../clients/web/cues.ts';
import { occasionOf } from '../../clients/web/game/occasion.ts';
import { asOf, FLIGHT_MS, isOnPlayersClock, ownFlightMs, restMs, volleysOf } from '../../clients/web/game/pacing.ts';
import { withDefaults } from '../../functions/engine/index.ts';

const shots = (...results) => results.map((result, col) => ({ row: 0, col, result }));
const duel = (rules) => ({ rules: withDefaults({ fleet: [3, 2], ...rules }, 'computer'), first: 'you' });
const sizesOf = (game) => volleysOf(game).map(({ by, shots }) => `${by} ${shots.length}`);

it('a run of hits lands one shot at a time, and a salvo lands together', () => {
  const played = { shots: shots('hit', 'miss'), incoming: shots('hit', 'miss') };
  expect(sizesOf({ ...duel({ extraShot: true }), ...played })).toEqual(['you 1', 'you 1', 'opponent 1', 'opponent 1']);
  expect(sizesOf({ ...duel({ salvo: true }), ...played })).toEqual(['you 2', 'opponent 2']);
});

it("the computer's reply is left out until the player's shot has landed and been seen", () => {
  const game = { ...duel(), shots: shots('hit'), incoming: shots('miss') };
  const [own] = volleysOf(game);
  expect(asOf(game, [own])).toMatchObject({ shots: game.shots, incoming: [] });
  expect(restMs(own, 0)).toBeGreaterThan(0);
  expect(restMs(own, 5_000)).toBe(0);
});

it("a slow answer uses up the shot's flight, and a running clock skips it", () => {
  expect([ownFlightMs(100, false), ownFlightMs(900, false), ownFlightMs(100, true)]).toEqual([FLIGHT_MS - 100, 0, 0]);
  const timed = duel({ clock: { seconds: 90, increment: 2 } });
  const games = [
    { ...timed, turn: 'you' },
    { ...timed, turn: 'opponent' },
    { ...duel(), turn: 'you' },
  ];
  expect(games.map(isOnPlayersClock)).toEqual([true, false, false]);
});

it.each(['voices', 'vibration'])('a miss, a hit and a sinking have different %s', (part) => {
  expect(new Set(['miss', 'hit', 'sunk'].map((name) => JSON.stringify(CUES[name][part]))).size).toBe(3);
});

it.each([
  ['a first score', 8, 10, { best: undefined }, 'best'],
  ['no score', 0, 10, { best: undefined }, undefined],
  ['a lower score', 8, 10, { best: { score: 10, shots: 10 } }, undefined],
  ['the same game again', 30, 9, { best: { score: 30, shots: 9 } }, undefined],
  ['the same score in fewer shots', 30, 8, { best: { score: 30, shots: 9 } }, 'best'],
  ['a score when the former best is unknown', 30, 5, undefined, undefined],
])('in ten-shot, %s', (_what, score, fired, former, kind) => {
  expect(occasionOf({ mode: 'ten-shot', score, shots: new Array(fired) }, former)?.kind).toBe(kind);
});

it('a rated duel ends with the new rating, and an aborted one with nothing', () => {
  const rated = { mode: 'duel', winner: 'opponent', ownRating: 1500, ratingChange: { you: -12 } };
  expect(occasionOf(rated)).toMatchObject({ kind: 'loss', figure: { from: 1500, to: 1488 } });
  expect(occasionOf({ mode: 'duel' })).toBeUndefined();
});
