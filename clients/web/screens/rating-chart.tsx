import type { RatedGame } from '../../sdk/index.ts';
import { plural } from '../../words/numbers.ts';
import { dateOf } from '../../words/time.ts';

const [WIDTH, HEIGHT] = [320, 136];
const PLOT = { left: 36, right: 314, top: 10, bottom: 110 };

/** `games` are newest first. Each takes the same width, so that an evening's games are not squeezed into one line. */
export function RatingChart({ games }: { games: readonly RatedGame[] }) {
  const [newest, oldest] = [games[0], games.at(-1)];
  if (!newest || !oldest) return null;
  const points = [{ ...oldest, rating: oldest.rating - oldest.change }, ...games.toReversed()];
  const ratings = points.map(({ rating }) => rating);
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const x = (index: number) => PLOT.left + (index / games.length) * (PLOT.right - PLOT.left);
  const y = (rating: number) => PLOT.top + ((most - rating) / Math.max(1, most - least)) * (PLOT.bottom - PLOT.top);
  const middle = games.length >= 6 && { middle: Math.round(games.length / 2) };
  const dated = Object.entries({ start: 0, ...middle, end: games.length });
  const dayOf = (time: string) => new Date(time).toLocaleDateString(undefined, { day: 'numeric', month: 'short' });
  return (
    <figure class="rating-chart">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label="Rating chart">
        {[least, most].map((rating) => (
          <g key={rating}>
            <text x="0" y={y(rating) + 4}>
              {rating}
            </text>
            <line x1={PLOT.left} x2={PLOT.right} y1={y(rating)} y2={y(rating)} />
          </g>
        ))}
        {dated.map(([anchor, index]) => (
          <g key={anchor}>
            <line x1={x(index)} x2={x(index)} y1={PLOT.top} y2={PLOT.bottom + 6} />
            <text x={x(index)} y={HEIGHT - 6} text-anchor={anchor}>
              {dayOf(points[index]!.endedAt)}
            </text>
          </g>
        ))}
        <polyline points={ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(' ')} />
        <circle cx={PLOT.right} cy={y(newest.rating)} r="3.5" />
      </svg>
      <figcaption class="muted">
        From {ratings[0]} to {newest.rating} in {plural(games.length, 'rated game')}, since {dateOf(oldest.endedAt)}
      </figcaption>
    </figure>
  );
}
