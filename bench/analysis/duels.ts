import type { Reports } from '../../functions/engine/computer/knowledge.ts';
import { shotsPerTurn } from '../../functions/engine/duel/state.ts';
import { gridOf } from '../../functions/engine/grid.ts';
import * as engine from '../../functions/engine/index.ts';
import { otherSeat, SEATS } from '../../functions/engine/mode.ts';
import { reportShots } from '../../functions/engine/waters.ts';
import { sha256 } from '../../functions/platform/crypto.ts';

export interface Contestant {
  readonly ships: readonly engine.Ship[];
  readonly level: engine.Level;
}

/** Plays a whole duel through the engine. Gives it as seat 0 sees it, and each move as it was made. */
export function playDuel(rules: engine.DuelRules, contestants: readonly Contestant[], random: engine.Random) {
  let game = engine.newDuel({ rules, opponent: 'friend' }, { seat: 0, now: 0, random });
  function act(seat: engine.Seat, operation: engine.Operation): void {
    const next = engine.apply(game, operation, { seat, now: 0, random });
    if (next instanceof engine.Refusal) throw new Error(next.detail);
    game = next;
  }

  act(1, { type: 'join' });
  for (const seat of SEATS) {
    act(seat, { type: 'arrange', ships: contestants[seat]!.ships });
    act(seat, { type: 'start' });
  }
  const moves: { seat: engine.Seat; shots: engine.Point[] }[] = [];
  while (!game.endedBy) {
    const seat = game.turn;
    const reports: Reports = { rules, shots: reportShots(game.sides[otherSeat(seat)], gridOf(rules)) };
    const squares = engine.chooseShots(contestants[seat]!.level, reports, shotsPerTurn(game, seat), random);
    const shots = squares.map(gridOf(rules).toPoint);
    act(seat, rules.salvo ? { type: 'salvo', shots } : { type: 'fire', shot: shots[0]! });
    moves.push({ seat, shots });
  }
  return { seen: engine.view(game, 0, sha256), moves };
}
