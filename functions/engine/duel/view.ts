import { commitmentOf } from '../fleet.ts';
import { gridOf } from '../grid.ts';
import type { Who } from '../history.ts';
import { type AbortReason, type EndedBy, otherSeat, type Seat, type TargetView } from '../mode.ts';
import type { Sha256 } from '../random.ts';
import { type Ship, toShip } from '../ship.ts';
import { drawGrid, reportShots, type Shot, sunkShipsIn } from '../waters.ts';
import { stageBeganAt } from './clock.ts';
import { type DuelRules, RULE_TABLE } from './rules.ts';
import { type Duel, isReady, ruleSetOf, type Side, shotsPerTurn, statusOf } from './state.ts';

export interface DuelView extends TargetView {
  readonly rules: { -readonly [Name in keyof DuelRules]: Name extends 'fleet' ? number[] : DuelRules[Name] };
  readonly ruleSet?: string | undefined;
  readonly joined: Record<Who, boolean>;
  readonly ready: Record<Who, boolean>;
  readonly first: Who;
  readonly turn?: Who | undefined;
  readonly salvoSize?: number | undefined;
  readonly deadline?: string | undefined;
  readonly turnStartedAt?: string | undefined;
  readonly clocks?: Record<Who, number> | undefined;
  readonly winner?: Who | undefined;
  readonly endedBy?: EndedBy | undefined;
  readonly abortReason?: AbortReason | undefined;
  readonly abortedBy?: Who | undefined;
  readonly ownGrid: string[];
  readonly ownFleet: Ship[];
  readonly ownCommitment?: string | undefined;
  readonly incoming: Shot[];
}

export function viewDuel(game: Duel, seat: Seat, sha256: Sha256): DuelView {
  const own = game.sides[seat];
  const target = game.sides[otherSeat(seat)];
  const who = (someone: Seat): Who => (someone === seat ? 'you' : 'opponent');
  const commitment = ({ ships, salt }: Side) => salt && commitmentOf(ships, salt, sha256);
  const playing = statusOf(game) === 'playing';
  const revealed = game.endedBy && isReady(target) ? target : undefined;
  const { rules, clocks } = game;
  const grid = gridOf(rules);
  const shots = reportShots(target, grid);
  const incoming = reportShots(own, grid);
  return {
    debug: false,
    ranked: false,
    rules: { ...RULE_TABLE.pick(rules), fleet: [...rules.fleet] },
    ruleSet: ruleSetOf(game),
    joined: { you: own.joined, opponent: target.joined },
    ready: { you: isReady(own), opponent: isReady(target) },
    first: who(game.first),
    turn: playing ? who(game.turn) : undefined,
    salvoSize: playing && rules.salvo ? shotsPerTurn(game, seat) : undefined,
    deadline: game.endedBy ? undefined : new Date(game.deadline).toISOString(),
    turnStartedAt: playing && clocks ? new Date(stageBeganAt(game)).toISOString() : undefined,
    clocks: clocks && { you: clocks[seat], opponent: clocks[otherSeat(seat)] },
    winner: game.winner === undefined ? undefined : who(game.winner),
    endedBy: game.endedBy,
    abortReason: game.abortReason,
    abortedBy: game.abortedBy === undefined ? undefined : who(game.abortedBy),
    grid: drawGrid(shots, revealed?.ships, grid),
    shots,
    sunk: sunkShipsIn(shots),
    commitment: commitment(target),
    fleet: revealed?.ships.map(toShip),
    salt: revealed?.salt,
    ownGrid: drawGrid(incoming, own.ships, grid),
    ownFleet: own.ships.map(toShip),
    ownCommitment: commitment(own),
    incoming,
  };
}
