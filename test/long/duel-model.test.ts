// Whole duels at every size and under every option, played on the engine and on a naive model side by side.
import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fastRandom } from '../../bench/support/fast-random.ts';
import {
  apply,
  audit,
  expire,
  flawIn,
  history,
  newDuel,
  Refusal,
  randomFleet,
  seenFrom,
  spectate,
  view,
} from '../../functions/engine/index.ts';
import { packState, unpackState } from '../../functions/games/state-codec.ts';
import { sha256 } from '../../functions/platform/crypto.ts';
import { NaiveDuel } from '../engine/naive-duel.ts';
import { anyRulesWith, anySeed, SIZES, SWITCHES } from '../support/arbitraries.ts';

const SEATS = [0, 1];

/** Like `toEqual`, this ignores undefined fields. It is several times faster on values that are equal. */
const expectSame = (actual, expected) => deepStrictEqual(...JSON.parse(JSON.stringify([actual, expected])));

function stored(game) {
  const readBack = unpackState(packState(game));
  expectSame(readBack, game);
  return readBack;
}

/** One duel on both the engine and the model. The engine always goes on from the state that it read back from storage. */
class Pair {
  now = 1_780_000_000_000;

  constructor(rules, random, outcomes) {
    Object.assign(this, { rules, random, outcomes });
    this.game = stored(newDuel({ rules, opponent: 'friend' }, { seat: 0, now: this.now, random }));
    this.model = new NaiveDuel(rules, this.game.first);
    this.step(1, { type: 'join' });
  }

  step(seat, operation, refusal?, now = this.now) {
    const next = apply(this.game, operation, { seat, now, random: this.random });
    expect(next.code).toBe(refusal);
    if (next instanceof Refusal) this.outcomes.add(`${operation.type === 'place' ? 'place' : 'move'}: ${refusal}`);
    else this.game = stored(next);
  }

  fire(seat, shots, now = this.now) {
    const operation = this.rules.salvo ? { type: 'salvo', shots } : { type: 'fire', shot: shots[0] };
    this.step(seat, operation, this.model.fire(seat, shots, now), now);
  }
}

function placeFleet(pair, seat) {
  const { rules, random, model } = pair;
  for (let tries = 0; tries < 20; tries++) {
    const length = random(4) ? rules.fleet[random(rules.fleet.length)] : random(10);
    const [row, col] = [random(rules.size + 2) - 1, random(rules.size + 2) - 1];
    const ship = { row, col, length, horizontal: random(2) === 0 };
    pair.step(seat, { type: 'place', ship }, model.place(seat, ship));
  }
  if (model.fleets[seat].length < rules.fleet.length) {
    pair.step(seat, { type: 'start' }, 'fleet-incomplete');
    const ships = randomFleet(rules, random);
    model.clearFleet(seat);
    expect(ships.flatMap((ship) => model.place(seat, ship) ?? [])).toEqual([]);
    pair.step(seat, { type: 'arrange', ships });
  }
  pair.now += random(60_000);
  pair.step(seat, { type: 'start' });
  pair.step(seat, { type: 'arrange', ships: 'random' }, 'already-started');
}

/** Squares that the player to move has not fired at. Each is a ship's with a chance of `skill` in 100, while both kinds are left. */
function aim({ model, random }, skill) {
  const open = { b: [], '-': [] };
  for (const [row, marks] of model.boards[1 - model.turn].squares.entries())
    for (const [col, mark] of marks.entries()) open[mark]?.push({ row, col });
  return Array.from({ length: model.shotsDue(model.turn) }, () => {
    const choices = random(100) < skill ? [open.b, open['-']] : [open['-'], open.b];
    const squares = choices.find(({ length }) => length > 0);
    return squares.splice(random(squares.length), 1)[0];
  });
}

function tryBadMoves(pair, shots) {
  const { model, rules, random } = pair;
  const seat = model.turn;
  const beyond = [-1, rules.size][random(2)];
  pair.fire(1 - seat, shots);
  pair.fire(seat, shots, model.deadline);
  pair.fire(seat, shots.with(-1, random(2) ? { row: beyond, col: 0 } : { row: 0, col: beyond }));
  if (model.shots[seat].length > 0) pair.fire(seat, shots.with(-1, model.shots[seat][0]));
  if (shots.length > 1) pair.fire(seat, shots.with(-1, shots[0]));
  if (rules.salvo) pair.fire(seat, shots.slice(1));
}

function expectPlayerAgrees(game, model, seat) {
  const seen = view(game, seat, sha256);
  const { commitment, ownCommitment, salt, ruleSet, ...rest } = seen;
  expectSame(rest, model.seenBy(seat));
  expect(salt !== undefined).toBe(model.ending !== undefined);
  return seen;
}

function expectAllAgree(game, model, commitments) {
  const { ruleSet, ...watched } = spectate(game);
  expectSame(watched, model.seenBySpectator());
  for (const seat of SEATS) {
    const seen = expectPlayerAgrees(game, model, seat);
    expectSame([history(seen), history(seenFrom(watched, seat))], [model.historyOf(seat), model.historyOf(seat)]);
    if (!model.ending) continue;
    expect(audit(seen, commitments[seat], sha256)).toEqual({ ok: true });
    if (seen.shots.length === 0) continue;
    const lie = { ...seen.shots[0], result: seen.shots[0].result === 'miss' ? 'hit' : 'miss' };
    expect(audit({ ...seen, shots: seen.shots.with(0, lie) }, commitments[seat], sha256).flaw).toBe('false-answer');
  }
}

/** Ends copies of the duel by a timeout and by a resignation. The duel itself goes on. */
function tryEarlyEndings({ game, model, now, random, rules, outcomes }, commitments) {
  expect(expire(game, model.deadline - 1)).toBe(game);
  const timedOut = model.lostBy(model.turn, 'timeout', model.deadline);
  expectAllAgree(stored(expire(game, model.deadline + random(2) * 5_000)), timedOut, commitments);
  if (rules.clock) outcomes.add(timedOut.clocks[model.turn] === 0 ? 'clock ran out' : 'turn ran out before the clock');

  const seat = random(2);
  const resigned = apply(game, { type: 'resign' }, { seat, now, random });
  expectAllAgree(stored(resigned), model.lostBy(seat, 'resigned', now), commitments);
}

function playWholeDuel(rules, random, outcomes) {
  expect(flawIn(rules)).toBeUndefined();
  const pair = new Pair(rules, random, outcomes);
  const { model } = pair;
  for (const seat of SEATS) placeFleet(pair, seat);
  model.begin(pair.now);
  const commitments = SEATS.map((seat) => view(pair.game, seat, sha256).commitment);
  // With no skill, the players fire at every square of the board. That is slow, so it is rarer on large boards.
  const skill = random(rules.size) < 2 ? 0 : 70;

  for (let moves = 0; !model.ending; moves++) {
    const msLeft = model.deadline - pair.now;
    pair.now += random(40) === 0 ? msLeft - 1 : random(Math.ceil(msLeft / 8));
    const shots = aim(pair, skill);
    if (moves === 0 || random(25) === 0) {
      tryBadMoves(pair, shots);
      expectAllAgree(pair.game, model, commitments);
      tryEarlyEndings(pair, commitments);
    }
    pair.fire(model.turn, shots);
    // A view holds the whole game so far, so a fault shows even if not every view is compared.
    if (random(3) === 0) expectPlayerAgrees(pair.game, model, random(2));
  }
  expectAllAgree(pair.game, model, commitments);
  pair.step(0, { type: 'resign' }, 'game-over');
}

it.each(SIZES)('duels at size %i go as the model says, under every option', (size) => {
  const outcomes = new Set();
  const options = SWITCHES.flatMap((switches) => [true, false].map((hasClock) => ({ size, ...switches, hasClock })));
  for (const [index, fixed] of options.entries()) {
    const property = fc.property(anyRulesWith(fixed), anySeed, (rules, seed) =>
      playWholeDuel(rules, fastRandom(seed), outcomes),
    );
    fc.assert(property, { seed: 100 * size + index, numRuns: 1, unbiased: true, endOnFailure: true });
  }
  // The random play must have reached every refusal, and both limits on time.
  expect([...outcomes].sort()).toEqual([
    'clock ran out',
    'move: already-fired',
    'move: already-started',
    'move: fleet-incomplete',
    'move: game-over',
    'move: not-your-turn',
    'move: off-board',
    'move: wrong-length',
    'place: off-board',
    'place: overlap',
    'place: touching',
    'place: wrong-length',
    'turn ran out before the clock',
  ]);
});
