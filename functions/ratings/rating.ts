// How this game uses Glicko-2: a period for each game, and one more for each idle day.
import { DAY } from '../platform/time.ts';
import { PROVISIONAL_ABOVE, type Rating, type Skill } from '../players/rating.ts';
import { type Estimate, type Result, rate, SCALE } from './glicko.ts';

export const NEWCOMER: Estimate = { value: 1500, deviation: 350, volatility: 0.06 };
const DEVIATIONS = [45, NEWCOMER.deviation] as const;
/** A rating must fit the four digits by which the ladder sorts. */
const VALUES = [0, 9_999] as const;
/** Without an upper limit, a run of staged upsets would make each later win worth hundreds of points. */
const VOLATILITIES = [0.01, 0.1] as const;
const ACTIVE_MS = 30 * DAY;

const within = ([least, most]: readonly [number, number], value: number) => Math.min(most, Math.max(least, value));
export const asRatingValue = (value: number): number => within(VALUES, Math.round(value));
const variancePerMs = ({ volatility }: Estimate): number => (SCALE * volatility) ** 2 / DAY;

export function estimateAt(rating: Rating | undefined, now: number): Estimate {
  if (!rating) return NEWCOMER;
  const variance = rating.deviation ** 2 + variancePerMs(rating) * Math.max(0, now - rating.playedAt);
  return { value: rating.value, deviation: within(DEVIATIONS, Math.sqrt(variance)), volatility: rating.volatility };
}

/**
 * Gives a rating in whole numbers. The deviation is rounded up, so that rounding cannot make a provisional rating look
 * established.
 */
export function skillAt(rating: Rating | undefined, now: number): Skill {
  const { value, deviation } = estimateAt(rating, now);
  return { value, deviation: Math.ceil(deviation) };
}

/** The rating after one more game, and the points that the game added. */
export function rateGame(before: Rating | undefined, result: Result, endedAt: number) {
  const estimate = estimateAt(before, endedAt);
  const { value, deviation, volatility } = rate(estimate, [result]);
  const rating: Rating = {
    value: asRatingValue(value),
    deviation: within(DEVIATIONS, deviation),
    volatility: within(VOLATILITIES, volatility),
    games: (before?.games ?? 0) + 1,
    playedAt: Math.max(before?.playedAt ?? 0, endedAt),
  };
  return { rating, change: rating.value - estimate.value };
}

/** Takes a voided game's points back. The deviation stays, since later games have been rated from it. */
export const withoutChange = (rating: Rating, change: number): Rating => ({
  ...rating,
  value: asRatingValue(rating.value - change),
});

/** Rebuilds a rating for a deleted player, from the `skill` that a game kept. */
export const ratingFrom = (skill: Skill, now: number): Rating => ({ ...NEWCOMER, ...skill, games: 0, playedAt: now });

/**
 * The time at which a rating leaves the ladder, because it has gone unplayed for 30 days or has become provisional. For
 * a rating that is provisional already, that time is in the past.
 */
export function lapseOf(rating: Rating): number {
  const untilProvisional = (PROVISIONAL_ABOVE ** 2 - rating.deviation ** 2) / variancePerMs(rating);
  return rating.playedAt + Math.floor(Math.min(ACTIVE_MS, untilProvisional));
}
