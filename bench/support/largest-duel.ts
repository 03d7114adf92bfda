// The longest duel that any rules allow: the largest grid, with the most ships on its last squares.
import { gridOf } from '../../functions/engine/index.ts';

const SHIPS = 10;
const rules = { size: 15, fleet: Array<number>(SHIPS).fill(1), clock: { seconds: 86_400, increment: 60 } };
const points = gridOf(rules).squares.map(gridOf(rules).toPoint);

export const LARGEST_DUEL = {
  rules,
  /** Both players place this fleet. */
  fleet: points.slice(-SHIPS).map((point) => ({ ...point, length: 1, horizontal: true })),
  /** The two players' shots, alternating. The first player's last shot ends the duel. */
  shots: points.flatMap((point) => [point, point]).slice(0, -1),
};
