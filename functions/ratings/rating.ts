// How this game uses Glicko-2: a period for each game, and one more for each idle day.
import { DAY } from '../platform/time.ts';
import { PROVISIONAL_ABOVE, type Rating, type RatingChange, type Skill } from '../players/rating.ts';
import { type Estimate, type Result, rate, SCALE } from './glicko.ts';

const NEWCOMER: Estimate = { value: 1500, deviation: 350, volatility: 0.06 };
const DEVIATIONS = [45, NEWCOMER.deviation] as const;
/** As many digits as the ladder sorts. */
const VALUES = [0, 9_999] as const;
/** Without a top, a run of staged upsets would make each later win worth hundreds of points. */
const VOLATILITIES = [0.01, 0.1] as const;
const ACTIVE_MS = 30 * DAY;

const within = ([least, most]: readonly [number, number], value: number) => Math.min(most, Math.max(least, value));
const variancePerMs = ({ volatility }: Estimate): number => (SCALE * volatility) ** 2 / DAY;

export function estimateAt(rating: Rating | undefined, now: number): Estimate {
  if (!rating) return NEWCOMER;
  const variance = rating.deviation ** 2 + variancePerMs(rating) * Math.max(0, now - rating.playedAt);
  return { value: rating.value, deviation: within(DEVIATIONS, Math.sqrt(variance)), volatility: rating.volatility };
}

/** In whole numbers. The deviation is rounded up, so that a provisional rating stays so. */
export function skillAt(rating: Rating | undefined, now: number): Skill {
  const { value, deviation } = estimateAt(rating, now);
  return { value, deviation: Math.ceil(deviation) };
}

/** For a player who is gone, and of whom only the game remembers anything. */
export const estimateFrom = (skill: Skill): Estimate => ({ ...NEWCOMER, ...skill });

export function changeFor(before: Estimate, result: Result): RatingChange {
  const after = rate(before, [result]);
  return {
    value: within(VALUES, Math.round(after.value)) - before.value,
    precision: after.deviation ** -2 - before.deviation ** -2,
    volatility: after.volatility - before.volatility,
  };
}

export function withChange(rating: Rating | undefined, change: RatingChange, endedAt: number): Rating {
  const { value, deviation, volatility } = estimateAt(rating, endedAt);
  return {
    value: within(VALUES, value + change.value),
    deviation: within(DEVIATIONS, Math.max(0, deviation ** -2 + change.precision) ** -0.5),
    volatility: within(VOLATILITIES, volatility + change.volatility),
    games: (rating?.games ?? 0) + 1,
    playedAt: Math.max(rating?.playedAt ?? 0, endedAt),
  };
}

/** When a rating drops off the ladder, by going 30 days unplayed or by turning provisional. For a provisional one, that is past. */
export function lapseOf(rating: Rating): number {
  const untilProvisional = (PROVISIONAL_ABOVE ** 2 - rating.deviation ** 2) / variancePerMs(rating);
  return rating.playedAt + Math.floor(Math.min(ACTIVE_MS, untilProvisional));
}
