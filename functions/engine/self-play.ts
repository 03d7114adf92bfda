// Duels between two levels of the computer, which give a yardstick for the analysis.
import { chooseShots, type Level } from './computer/index.ts';
import type { Reports } from './computer/knowledge.ts';
import { newDuel } from './duel/index.ts';
import type { DuelRules } from './duel/rules.ts';
import { shotsPerTurn } from './duel/state.ts';
import { apply, view } from './game.ts';
import { gridOf } from './grid.ts';
import { type Operation, otherSeat, SEATS, type Seat } from './mode.ts';
import type { Random } from './random.ts';
import { Refusal } from './refusal.ts';
import type { Ship } from './ship.ts';
import type { Point } from './squares.ts';
import { reportShots } from './waters.ts';

export interface Contestant {
  readonly ships: readonly Ship[];
  readonly level: Level;
}

/** Plays a whole duel through the engine. Gives it as seat 0 sees it, and each move as it was made. */
export function playDuel(rules: DuelRules, contestants: readonly Contestant[], random: Random) {
  let game = newDuel({ rules, opponent: 'friend' }, { seat: 0, now: 0, random });
  function act(seat: Seat, operation: Operation): void {
    const next = apply(game, operation, { seat, now: 0, random });
    if (next instanceof Refusal) throw new Error(next.detail);
    game = next;
  }

  act(1, { type: 'join' });
  for (const seat of SEATS) {
    act(seat, { type: 'arrange', ships: contestants[seat]!.ships });
    act(seat, { type: 'start' });
  }
  const moves: { seat: Seat; shots: Point[] }[] = [];
  while (!game.endedBy) {
    const seat = game.turn;
    const reports: Reports = { rules, shots: reportShots(game.sides[otherSeat(seat)], gridOf(rules)) };
    const squares = chooseShots(contestants[seat]!.level, reports, shotsPerTurn(game, seat), random);
    const shots = squares.map(gridOf(rules).toPoint);
    act(seat, rules.salvo ? { type: 'salvo', shots } : { type: 'fire', shot: shots[0]! });
    moves.push({ seat, shots });
  }
  // Nobody checks this duel's commitments, so the hash function can be a dummy.
  return { seen: view(game, 0, () => ''), moves };
}
