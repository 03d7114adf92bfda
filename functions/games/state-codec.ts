import type { Level } from '../engine/computer/index.ts';
import type { PackedRules } from '../engine/duel/rule-table.ts';
import { type Opponent, RULE_TABLE } from '../engine/duel/rules.ts';
import type { Duel, Side } from '../engine/duel/state.ts';
import type { Game } from '../engine/game.ts';
import { type Grid, gridOf, STANDARD_GRID } from '../engine/grid.ts';
import type { AbortReason, EndedBy, Seat } from '../engine/mode.ts';
import { assertReadsBack } from '../engine/read-back.ts';
import type { Ship } from '../engine/ship.ts';
import type { TenShot } from '../engine/ten-shot.ts';
import type { Waters } from '../engine/waters.ts';

// A game's state is one JSON string of positional fields, so that the longest duel fits one write unit and the AWS SDK
// has only one attribute to convert. Add a new field at the end, and give the games that use it a newer format in item.ts.

const toText = (bytes: readonly number[]): string => Buffer.from(bytes).toString('base64url');

function toBytes(text: string): number[] {
  // A loop is much faster than spreading a Buffer, and every shot comes through here.
  const buffer = Buffer.from(text, 'base64url');
  const bytes: number[] = [];
  for (let at = 0; at < buffer.length; at++) bytes.push(buffer[at]!);
  return bytes;
}

const HORIZONTAL = 0x80;

/** Two bytes a ship (its first square, then its length and direction), one byte a shot, and any salt; each in base64url. */
type PackedWaters = [ships: string, shots: string, salt: string];

function packWaters(
  { ships, shots, salt = '' }: Waters & { salt?: string | undefined },
  { toSquare }: Grid,
): PackedWaters {
  const shipBytes: number[] = [];
  for (const ship of ships) shipBytes.push(toSquare(ship), ship.length | (ship.horizontal ? HORIZONTAL : 0));
  return [toText(shipBytes), toText(shots), Buffer.from(salt, 'hex').toString('base64url')];
}

function unpackWaters([shipText, shots, salt]: PackedWaters, { toPoint }: Grid): Waters & { salt: string | undefined } {
  const bytes = toBytes(shipText);
  const ships: Ship[] = [];
  for (let at = 0; at < bytes.length; at += 2) {
    const { row, col } = toPoint(bytes[at]!);
    ships.push({ row, col, length: bytes[at + 1]! & ~HORIZONTAL, horizontal: bytes[at + 1]! >= HORIZONTAL });
  }
  return { ships, shots: toBytes(shots), salt: Buffer.from(salt, 'base64url').toString('hex') || undefined };
}

type Flag = 0 | 1;
const flag = (value: boolean): Flag => (value ? 1 : 0);

type PackedSide = [waters: PackedWaters, joined: Flag];
const packSide = (side: Side, grid: Grid): PackedSide => [packWaters(side, grid), flag(side.joined)];

function unpackSide([waters, joined]: PackedSide, grid: Grid): Side {
  const { ships, shots, salt } = unpackWaters(waters, grid);
  return { ships, shots, salt, joined: !!joined };
}

interface Packed {
  'ten-shot': [waters: PackedWaters, debug: Flag, seeded: Flag];
  practice: [waters: PackedWaters];
  duel: [
    rules: PackedRules,
    opponent: Opponent,
    level: Level | null,
    sides: [PackedSide, PackedSide],
    first: Seat,
    turn: Seat,
    deadline: number,
    endedBy: EndedBy | null,
    winner: Seat | null,
    ...rest: PackedRest,
  ];
}

/** The fields that few duels have. They are left out when they are empty. */
type PackedRest = [
  abortReason?: AbortReason | null,
  abortedBy?: Seat | null,
  extras?: Pick<Duel, 'clocks' | 'ruleSet'>,
];

function packRest({ abortReason, abortedBy, clocks, ruleSet }: Duel): PackedRest {
  if (clocks || ruleSet !== undefined) return [abortReason ?? null, abortedBy ?? null, { clocks, ruleSet }];
  return abortReason ? [abortReason, abortedBy ?? null] : [];
}

const CODECS: { [G in Game as G['mode']]: { pack(game: G): Packed[G['mode']]; unpack(packed: Packed[G['mode']]): G } } =
  {
    'ten-shot': {
      pack: (game) => [packWaters(game, STANDARD_GRID), flag(game.debug), flag(game.seeded)],
      unpack: ([waters, debug, seeded]) =>
        ({ mode: 'ten-shot', ...unpackWaters(waters, STANDARD_GRID), debug: !!debug, seeded: !!seeded }) as TenShot,
    },
    practice: {
      pack: (game) => [packWaters(game, STANDARD_GRID)],
      unpack: ([waters]) => ({ mode: 'practice', ...unpackWaters(waters, STANDARD_GRID) }),
    },
    duel: {
      pack(game) {
        const { rules, opponent, level = null, sides, first, turn, deadline, endedBy = null, winner = null } = game;
        const packedSides: [PackedSide, PackedSide] = [
          packSide(sides[0], gridOf(rules)),
          packSide(sides[1], gridOf(rules)),
        ];
        return [
          RULE_TABLE.pack(rules),
          opponent,
          level,
          packedSides,
          first,
          turn,
          deadline,
          endedBy,
          winner,
          ...packRest(game),
        ];
      },
      unpack([packedRules, opponent, level, sides, first, turn, deadline, endedBy, winner, ...rest]) {
        const [abortReason, abortedBy, extras] = rest;
        const rules = RULE_TABLE.unpack(packedRules);
        return {
          mode: 'duel',
          rules,
          opponent,
          level: level ?? undefined,
          sides: [unpackSide(sides[0], gridOf(rules)), unpackSide(sides[1], gridOf(rules))],
          first,
          turn,
          deadline,
          endedBy: endedBy ?? undefined,
          winner: winner ?? undefined,
          abortReason: abortReason ?? undefined,
          abortedBy: abortedBy ?? undefined,
          clocks: extras?.clocks,
          ruleSet: extras?.ruleSet,
        };
      },
    },
  };

/** Throws unless `unpackState` would return an equal game, so that a field which the codec lacks is never silently dropped. */
export function packState(game: Game): string {
  const state = JSON.stringify([game.mode, ...CODECS[game.mode].pack(game as never)]);
  // Rules that leave out an added field read back with its default, which means the same.
  const expected = game.mode === 'duel' ? { ...game, rules: RULE_TABLE.pick(game.rules) } : game;
  assertReadsBack('game', expected, unpackState(state));
  return state;
}

export function unpackState(state: string): Game {
  const [mode, ...packed] = JSON.parse(state) as [Game['mode'], ...unknown[]];
  return CODECS[mode].unpack(packed as never);
}
