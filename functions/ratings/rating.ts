// How this game uses Glicko-2: a period for each game, and one more for each idle day.
import { DAY } from '../platform/time.ts';
import { PROVISIONAL_ABOVE, type Rating, type Skill } from '../players/rating.ts';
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

/** The rating after one more game, and the points that the game added. */
export function rateGame(before: Rating | undefined, result: Result, endedAt: number) {
  const estimate = estimateAt(before, endedAt);
  const { value, deviation, volatility } = rate(estimate, [result]);
  const rating: Rating = {
    value: within(VALUES, Math.round(value)),
    deviation: within(DEVIATIONS, deviation),
    volatility: within(VOLATILITIES, volatility),
    games: (before?.games ?? 0) + 1,
    playedAt: Math.max(before?.playedAt ?? 0, endedAt),
  };
  return { rating, change: rating.value - estimate.value };
}

/** For a player who is gone, and of whom only a game's `skill` is left. */
export const ratingFrom = (skill: Skill, now: number): Rating => ({ ...NEWCOMER, ...skill, games: 0, playedAt: now });

/** When a rating drops off the ladder, by going 30 days unplayed or by turning provisional. For a provisional one, that is past. */
export function lapseOf(rating: Rating): number {
  const untilProvisional = (PROVISIONAL_ABOVE ** 2 - rating.deviation ** 2) / variancePerMs(rating);
  return rating.playedAt + Math.floor(Math.min(ACTIVE_MS, untilProvisional));
}
