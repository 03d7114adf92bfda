import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { fastRandom } from '../../bench/support/fast-random.ts';
import { asBit, asDigits, asJson, ruleTable } from '../../functions/engine/duel/rule-table.ts';
import { RULE_TABLE } from '../../functions/engine/duel/rules.ts';
import { apply, newDuel, PRESETS, randomFleet, termsOf, view, withDefaults } from '../../functions/engine/index.ts';
import { toItem } from '../../functions/games/item.ts';
import { packRated } from '../../functions/games/rated-codec.ts';
import { packState, unpackState } from '../../functions/games/state-codec.ts';
import { poolKeyFor } from '../../functions/matchmaking/wait.ts';
import { sha256 } from '../../functions/platform/crypto.ts';
import { KINDS } from '../../functions/platform/storage/kinds.ts';
import { anyRules } from '../support/arbitraries.ts';

const CLASSIC = withDefaults({}, 'anyone');

function startedDuel(rules) {
  const random = fastRandom(1);
  const step = (game, operation, seat) => apply(game, operation, { seat, now: 0, random });
  let game = step(newDuel({ rules, opponent: 'anyone' }, { seat: 0, now: 0, random }), { type: 'join' }, 1);
  for (const seat of [0, 1])
    game = step(step(game, { type: 'arrange', ships: randomFleet(rules, random) }, seat), { type: 'start' }, seat);
  return game;
}

// Released servers and clients hold these values, so none may ever change. Only `shown` may gain fields.
const RELEASED = [
  {
    name: 'classic',
    asked: {},
    state:
      '["duel",["54332",1,0,0,60],"anyone",null,[[["GIUMBE4DTAMRgg","","TTeq6pVKKmBgpppz8o-jmA"],1],[["I4UKBAcDC4NVAg","","owGim7bBZytbIziKv0Ln7g"],1]],1,1,60000,null,null]',
    queue: '54332#true#false#false#60',
    shown: '{"fleet":[5,4,3,3,2],"touching":true,"extraShot":false,"salvo":false,"turnSeconds":60,"size":10}',
    commitment: '916c0b5ac8776b3495aabaee968539103dc56cfccc18c0ee9103cc3c0c969e91',
    terms: 'duel,5,4,3,3,2,true',
  },
  {
    name: 'sea battle',
    asked: { ...PRESETS.seaBattle, turnSeconds: 5 },
    state:
      '["duel",["4332221111",0,1,0,5],"anyone",null,[[["IgRTgxoDOoIfAgWCR4FCgQqBE4E","","oQEizU7ZFK0DXI84jFY91A"],1],[["MwQQAw4DHoIBAk2CHYFhgTCBN4E","","Vys4SrAA6wDXyg7IPrlvbA"],1]],1,1,5000,null,null]',
    queue: '4332221111#false#true#false#5',
    shown: '{"fleet":[4,3,3,2,2,2,1,1,1,1],"touching":false,"extraShot":true,"salvo":false,"turnSeconds":5,"size":10}',
    commitment: 'f6004ea6698e103ee541759aff3d142c2e6f38db95c5470bbfcf34d5551761f0',
    terms: 'duel,4,3,3,2,2,2,1,1,1,1,false',
  },
  {
    name: 'salvo',
    asked: { fleet: [2, 5], salvo: true, turnSeconds: 604_800 },
    state:
      '["duel",["52",1,0,1,604800],"anyone",null,[[["EQUIAg","","iPObXBJiY475i007tN9T0Q"],1],[["JQUqgg","","ML3qryRB69CXESwJ_hVF2A"],1]],1,1,604800000,null,null]',
    queue: '52#true#false#true#604800',
    shown: '{"fleet":[5,2],"touching":true,"extraShot":false,"salvo":true,"turnSeconds":604800,"size":10}',
    commitment: 'b1e5731a81ab249643d4332421a9558478fdd0977595859a2fd11fc93f87a216',
    terms: 'duel,5,2,true',
  },
];

describe('released rules', () => {
  it.each(RELEASED)('$name keeps its bytes, queue, view, commitment and terms', ({ name: _, asked, ...released }) => {
    const rules = withDefaults(asked, 'anyone');
    const game = startedDuel(rules);
    const seen = view(game, 0, sha256);
    expect({
      state: packState(game),
      queue: poolKeyFor({ rules }),
      shown: JSON.stringify(seen.rules),
      commitment: seen.commitment,
      terms: termsOf(seen),
    }).toEqual(released);
    expect(unpackState(released.state)).toEqual(game);
  });

  it('a game with no rules keeps its terms', () => {
    expect(termsOf({ mode: 'ten-shot' })).toBe('ten-shot,,');
  });
});

describe('the codec', () => {
  const duel = startedDuel(CLASSIC);
  const withRules = (change) => ({ ...duel, rules: { ...CLASSIC, ...change } });
  const withSide = (change) => ({ ...duel, sides: [{ ...duel.sides[0], ...change }, duel.sides[1]] });

  it.each([
    ['rules.fleet.0', withRules({ fleet: [10, 3] })],
    ['rules.undeclared', withRules({ undeclared: 8 })],
    ['rules.salvo', withRules({ salvo: undefined })],
    ['game.rules.turnSeconds', withRules({ turnSeconds: Number.POSITIVE_INFINITY })],
    ['game.undeclared', { ...duel, undeclared: [1, 2] }],
    ['game.abortedBy', { ...duel, abortedBy: 1 }],
    ['game.sides.0.shots.1', withSide({ shots: [255, 256] })],
    ['game.sides.0.salt', withSide({ salt: 'not hex' })],
    ['game.sides.0.ships.0.row', withSide({ ships: [{ row: 0, col: 11, length: 2, horizontal: true }] })],
  ])('refuses to lose %s', (path, game) => {
    expect(() => packState(game)).toThrow(`Cannot store ${path}:`);
  });

  it('gives an item the format that its rules need', () => {
    const record = { id: 'a', createdAt: 0, updatedAt: 0, game: duel, seats: [{ playerId: 'ada', calls: [] }] };
    expect(toItem(record).format).toBe(1);
    const formatOf = vi.spyOn(RULE_TABLE, 'formatOf').mockReturnValue(KINDS.game.format + 1);
    onTestFinished(() => formatOf.mockRestore());
    expect(toItem(record).format).toBe(KINDS.game.format + 1);
  });

  it('refuses to round a rating', () => {
    expect(() => packRated({ skill: { value: 1500, deviation: 80.5 } })).toThrow('Cannot store seat.skill.deviation:');
  });

  it('reads any rules back equal, or refuses both to store and to queue them', () => {
    const anyFleet = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 4 });
    const property = fc.property(anyRules, anyFleet, (others, fleet) => {
      const rules = { ...others, fleet };
      const game = newDuel({ rules, opponent: 'friend' }, { seat: 0, now: 0, random: fastRandom(1) });
      if (Math.max(...fleet) <= 9) {
        expect(unpackState(packState(game)).rules).toEqual(rules);
      } else {
        expect(() => packState(game)).toThrow('Cannot store rules.fleet');
        expect(() => poolKeyFor({ rules })).toThrow('Cannot store rules.fleet');
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('a table with later fields', () => {
  const table = ruleTable({
    size: { encoding: asJson(), isProven: true, added: { format: 4, default: 10 } },
    clock: { encoding: asJson(), isProven: false, added: { format: 5, default: undefined } },
    fleet: { encoding: asDigits, isProven: true, widened: { format: 6, isNew: (fleet) => Math.max(...fleet) > 5 } },
    touching: { encoding: asBit, isProven: true },
    extraShot: { encoding: asBit, isProven: false },
    salvo: { encoding: asBit, isProven: false },
    turnSeconds: { encoding: asJson(), isProven: false },
  });

  it.each([{}, { size: 10, clock: undefined }])('treats rules with the defaults as released: %j', (defaults) => {
    const rules = { ...CLASSIC, ...defaults };
    expect(table.pack(rules)).toEqual(JSON.parse(RELEASED[0].state)[1]);
    expect(table.unpack(table.pack(rules))).toStrictEqual({ ...CLASSIC, size: 10 });
    expect(table.queueKey(rules)).toBe(RELEASED[0].queue);
    expect(`duel,${table.provenTerms(rules)}`).toBe(RELEASED[0].terms);
    expect(table.formatOf(rules)).toBe(1);
  });

  it.each([
    [{ size: 8 }, 4],
    [{ size: 8, clock: { seconds: 90, increment: 2 } }, 5],
    [{ fleet: [8, 2] }, 6],
  ])('gives %j format %i', (change, format) => {
    expect(table.formatOf({ ...CLASSIC, ...change })).toBe(format);
    expect(table.newestFormat).toBe(6);
  });

  it('puts only the proven fields in the terms', () => {
    const rules = { ...CLASSIC, size: 8, clock: { seconds: 90, increment: 2 } };
    expect(table.provenTerms(rules)).toBe('5,4,3,3,2,true,size=8');
  });

  it('reads rules back equal, and gives the same queue to equal rules alone', () => {
    const choices = {
      fleet: fc.constantFrom([5, 4], [8, 4], [5]),
      touching: fc.boolean(),
      extraShot: fc.boolean(),
      salvo: fc.boolean(),
      turnSeconds: fc.constantFrom(5, 60),
      size: fc.constantFrom(8, 10),
      clock: fc.constantFrom(
        undefined,
        { seconds: 90, increment: 2 },
        { increment: 2, seconds: 90 },
        { seconds: 9, increment: 2 },
      ),
    };
    const property = fc.property(fc.record(choices), fc.record(choices), (rules, others) => {
      expect(table.unpack(JSON.parse(JSON.stringify(table.pack(rules))))).toEqual(rules);
      for (const name of Object.keys(choices)) {
        const isSameQueue = table.queueKey(rules) === table.queueKey({ ...rules, [name]: others[name] });
        expect(isSameQueue, name).toBe(isDeepStrictEqual(rules[name], others[name]));
      }
    });
    fc.assert(property, { seed: 2, numRuns: 200 });
  });
});

it('a new field cannot use a format that older releases read', () => {
  const size = { encoding: asJson(), isProven: true, added: { format: 3, default: 10 } };
  const released = Object.fromEntries(
    ['fleet', 'touching', 'extraShot', 'salvo', 'turnSeconds'].map((name) => [name, {}]),
  );
  expect(() => ruleTable({ ...released, size })).toThrow('The rule size needs a format above 3');
});
