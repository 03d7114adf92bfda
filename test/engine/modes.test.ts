import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fastRandom } from '../../bench/support/fast-random.ts';
import { apply, newDuel, newPractice, newTenShot, Refusal, randomFleet, view } from '../../functions/engine/index.ts';
import { shuffled } from '../../functions/engine/random.ts';
import { packState, unpackState } from '../../functions/games/state-codec.ts';
import { sha256 } from '../../functions/platform/crypto.ts';
import { anyRules, anySeed } from '../support/arbitraries.ts';
import { pointsOf, waterOf } from '../support/play.ts';
import { cellsOf, NaiveBoard } from './naive.ts';
import { NaiveDuel } from './naive-duel.ts';

function deepFreeze(value) {
  if (typeof value === 'object') Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** Every state is frozen, so a mutation throws, and is sent through the stored format. */
function step(game, operation, seat = 0, random = fastRandom(0)) {
  const next = apply(deepFreeze(game), operation, { seat, now: 0, random });
  if (next instanceof Refusal) return next;
  expect(unpackState(packState(next))).toEqual(next);
  return next;
}

const anyPoint = (random) => ({ row: random(12) - 1, col: random(12) - 1 });
const REFUSALS = { '-1': 'off-board', 2: 'already-fired' };

describe('against the naive model', () => {
  it('ten-shot sinks a ship in one hit, and scores it once', () => {
    const property = fc.property(anySeed, (seed) => {
      const random = fastRandom(seed);
      let game = newTenShot(random);
      const model = NaiveBoard.with(game.ships);
      const afloat = new Set(game.ships);
      let [score, used] = [0, 0];
      while (used < 10 && afloat.size > 0) {
        expect(view(game, 0, sha256)).toMatchObject({
          status: 'playing',
          score,
          shotsLeft: 10 - used,
          fleet: undefined,
          salt: undefined,
        });
        const shot = random(3) ? pointsOf(game.ships)[random(15)] : anyPoint(random);
        const next = step(game, { type: 'fire', shot });
        const refusal = REFUSALS[model.shoot(shot.row, shot.col)];
        expect(next.code).toBe(refusal);
        if (refusal) continue;
        const struck = [...afloat].find((ship) =>
          cellsOf(ship).some(([row, col]) => row === shot.row && col === shot.col),
        );
        afloat.delete(struck);
        score += struck ? 12 - 2 * struck.length : 0;
        used++;
        game = next;
        expect(view(game, 0, sha256).grid[shot.row][shot.col]).toBe(struck ? 'x' : 'm');
      }
      expect(view(game, 0, sha256)).toMatchObject({ status: 'finished', score, fleet: game.ships, salt: game.salt });
      expect(step(game, { type: 'fire', shot: { row: 0, col: 0 } }).code).toBe('game-over');
    });
    fc.assert(property, { seed: 2, numRuns: 200 });
  });

  it('practice places, starts and ends as the marks say', () => {
    const property = fc.property(anySeed, (seed) => {
      const random = fastRandom(seed);
      const model = new NaiveBoard();
      let game = newPractice();
      for (let tries = 0; tries < 12; tries++) {
        const ship = { ...anyPoint(random), length: random(6), horizontal: random(2) === 0 };
        const next = step(game, { type: 'place', ship });
        expect(next instanceof Refusal).toBe(!model.addShip(ship.row, ship.col, ship.length, ship.horizontal));
        if (!(next instanceof Refusal)) game = next;
      }
      game = step(game, { type: 'start' });
      expect(game.code).toBe(model.foundShip(3) ? undefined : 'fleet-incomplete');
      if (game instanceof Refusal) return;
      while (!model.gameOver()) {
        const shot = anyPoint(random);
        const next = step(game, { type: 'fire', shot });
        expect(next.code).toBe(REFUSALS[model.shoot(shot.row, shot.col)]);
        if (!(next instanceof Refusal)) game = next;
      }
      expect(view(game, 0, sha256)).toMatchObject({ status: 'finished', grid: model.grid });
    });
    fc.assert(property, { seed: 3, numRuns: 40 });
  });

  // test/long/duel-model.test.ts checks far more, at every size.
  it('a duel keeps turns, sinks ships and ends, under any rules', () => {
    const property = fc.property(anyRules, anySeed, (rules, seed) => {
      const random = fastRandom(seed);
      let game = step(newDuel({ rules, opponent: 'friend' }, { seat: 0, now: 0, random }), { type: 'join' }, 1);
      const model = new NaiveDuel(rules, game.first);
      const targets = [0, 1].map(() => shuffled(waterOf([], rules.size), random));
      for (const seat of [0, 1]) {
        const ships = randomFleet(rules, random);
        for (const ship of ships) model.place(seat, ship);
        game = step(step(game, { type: 'arrange', ships }, seat), { type: 'start' }, seat);
      }
      model.begin(0);

      while (!model.ending) {
        const seat = model.turn;
        const shots = targets[seat].splice(0, model.shotsDue(seat));
        game = step(game, rules.salvo ? { type: 'salvo', shots } : { type: 'fire', shot: shots[0] }, seat);
        expect(game.code).toBe(model.fire(seat, shots, 0));
      }
      const { commitment, ownCommitment, salt, ruleSet, ...seen } = view(game, 0, sha256);
      expect(seen).toEqual(model.seenBy(0));
    });
    fc.assert(property, { seed: 4, numRuns: 20 });
  });
});
