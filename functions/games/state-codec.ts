import type { Level } from '../engine/computer/index.ts';
import type { Opponent } from '../engine/duel/rules.ts';
import type { Side } from '../engine/duel/state.ts';
import type { Game } from '../engine/game.ts';
import type { AbortReason, EndedBy, Seat } from '../engine/mode.ts';
import type { Ship } from '../engine/ship.ts';
import { toPoint, toSquare } from '../engine/squares.ts';
import type { TenShot } from '../engine/ten-shot.ts';
import type { Waters } from '../engine/waters.ts';

// A game's state is one JSON string of positional fields, so that the longest duel fits one write unit and the SDK has
// one attribute to convert. New fields go at the end.

const toText = (bytes: readonly number[]): string => Buffer.from(bytes).toString('base64url');
const toBytes = (text: string): number[] => [...Buffer.from(text, 'base64url')];

const HORIZONTAL = 0x80;

/** Two bytes a ship (its first square, then its length and direction), one byte a shot, and any salt; each in base64url. */
type PackedWaters = [ships: string, shots: string, salt: string];

function packWaters({ ships, shots, salt = '' }: Waters & { salt?: string | undefined }): PackedWaters {
  const shipBytes = ships.flatMap((ship) => [toSquare(ship), ship.length | (ship.horizontal ? HORIZONTAL : 0)]);
  return [toText(shipBytes), toText(shots), Buffer.from(salt, 'hex').toString('base64url')];
}

function unpackWaters([shipText, shots, salt]: PackedWaters): Waters & { salt: string | undefined } {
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
const packSide = (side: Side): PackedSide => [packWaters(side), flag(side.joined)];
const unpackSide = ([waters, joined]: PackedSide): Side => ({ ...unpackWaters(waters), joined: !!joined });

interface Packed {
  'ten-shot': [waters: PackedWaters, debug: Flag, seeded: Flag];
  practice: [waters: PackedWaters];
  duel: [
    rules: [fleet: string, touching: Flag, extraShot: Flag, salvo: Flag, turnSeconds: number],
    opponent: Opponent,
    level: Level | null,
    sides: [PackedSide, PackedSide],
    first: Seat,
    turn: Seat,
    deadline: number,
    endedBy: EndedBy | null,
    winner: Seat | null,
    abortReason?: AbortReason,
    abortedBy?: Seat | null,
  ];
}

const CODECS: { [G in Game as G['mode']]: { pack(game: G): Packed[G['mode']]; unpack(packed: Packed[G['mode']]): G } } =
  {
    'ten-shot': {
      pack: (game) => [packWaters(game), flag(game.debug), flag(game.seeded)],
      unpack: ([waters, debug, seeded]) =>
        ({ mode: 'ten-shot', ...unpackWaters(waters), debug: !!debug, seeded: !!seeded }) as TenShot,
    },
    practice: {
      pack: (game) => [packWaters(game)],
      unpack: ([waters]) => ({ mode: 'practice', ...unpackWaters(waters) }),
    },
    duel: {
      pack: ({ rules, opponent, level, sides, first, turn, deadline, endedBy, winner, abortReason, abortedBy }) => [
        [rules.fleet.join(''), flag(rules.touching), flag(rules.extraShot), flag(rules.salvo), rules.turnSeconds],
        opponent,
        level ?? null,
        [packSide(sides[0]), packSide(sides[1])],
        first,
        turn,
        deadline,
        endedBy ?? null,
        winner ?? null,
        ...(abortReason ? ([abortReason, abortedBy ?? null] as const) : ([] as const)),
      ],
      unpack: ([
        [fleet, touching, extraShot, salvo, turnSeconds],
        opponent,
        level,
        sides,
        first,
        turn,
        deadline,
        endedBy,
        winner,
        abortReason,
        abortedBy,
      ]) => ({
        mode: 'duel',
        rules: {
          fleet: [...fleet].map(Number),
          touching: !!touching,
          extraShot: !!extraShot,
          salvo: !!salvo,
          turnSeconds,
        },
        opponent,
        level: level ?? undefined,
        sides: [unpackSide(sides[0]), unpackSide(sides[1])],
        first,
        turn,
        deadline,
        endedBy: endedBy ?? undefined,
        winner: winner ?? undefined,
        abortReason,
        abortedBy: abortedBy ?? undefined,
      }),
    },
  };

export const packState = (game: Game): string => JSON.stringify([game.mode, ...CODECS[game.mode].pack(game as never)]);

export function unpackState(state: string): Game {
  const [mode, ...packed] = JSON.parse(state) as [Game['mode'], ...unknown[]];
  return CODECS[mode].unpack(packed as never);
}
