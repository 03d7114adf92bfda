import type { Reports } from '../../functions/engine/computer/knowledge.ts';
import { type FleetRules, gridOf, type Ship, type Shot, type Square } from '../../functions/engine/index.ts';

/** Fires until the fleet is sunk, and returns the reports. It skips the engine's checks, for speed. */
export function sink(
  rules: FleetRules,
  ships: readonly Ship[],
  shoot: (reports: Reports) => readonly Square[],
): Shot<Ship>[] {
  const { squares, squaresOf, toPoint } = gridOf(rules);
  const shipAt = new Map(ships.flatMap((ship) => squaresOf(ship).map((square) => [square, ship])));
  const shots: Shot<Ship>[] = [];
  while (shipAt.size > 0) {
    if (shots.length >= squares.length) throw new Error('A square was fired at twice.');
    for (const square of shoot({ rules, shots })) {
      const ship = shipAt.get(square);
      shipAt.delete(square);
      const isSunk = ship && !squaresOf(ship).some((other) => shipAt.has(other));
      shots.push({ ...toPoint(square), ...(isSunk ? { result: 'sunk', ship } : { result: ship ? 'hit' : 'miss' }) });
    }
  }
  return shots;
}
