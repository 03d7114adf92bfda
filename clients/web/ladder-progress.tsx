import type { Profile, Rating } from '../sdk/index.ts';
import { plural } from '../words/numbers.ts';
import { useOwn } from './loading.ts';
import { client } from './server.ts';

/** A rating's deviation at the start, and when it has settled enough for the ladder. */
export const DEVIATION = { first: 350, settled: 110 };
/** A new player needs about this many games against established players. */
const GAMES_TO_SETTLE = 12;

/** A server with no rule sets has the one rating. */
export const ratingIn = (profile: Profile, setId: string | undefined): Rating | undefined =>
  setId === undefined ? profile.rating : profile.ratings?.[setId];

/** Each game adds about the same amount to one over the deviation squared, so that gives an even measure of progress. */
export function gamesToSettle(deviation: number): number {
  const [first, now, settled] = [1 / DEVIATION.first ** 2, 1 / deviation ** 2, 1 / DEVIATION.settled ** 2];
  return Math.max(1, Math.ceil((GAMES_TO_SETTLE * (settled - now)) / (settled - first)));
}

/** The player's place on a set's ladder, or how far they are from having one. */
export function LadderProgress({ rating }: { rating: Rating | undefined }) {
  if (rating && !rating.provisional)
    return (
      <p class="standing">
        Your rating is {rating.value}. {rating.rank ? `You are ranked ${rating.rank}.` : 'Play on to join the ladder.'}
      </p>
    );
  const left = gamesToSettle(rating?.deviation ?? DEVIATION.first);
  return (
    <label class="progress">
      {rating && `Rating ~${rating.value}. `}About {plural(left, 'rated duel')} to the ladder.
      <progress max={GAMES_TO_SETTLE} value={GAMES_TO_SETTLE - left} />
    </label>
  );
}

/** For a screen that does not have the player's profile already. */
export function OwnLadderProgress({ setId }: { setId: string | undefined }) {
  const profile = useOwn('profile', (id, signal) => client.players.profile(id, { signal })).result?.value;
  return profile ? <LadderProgress rating={ratingIn(profile, setId)} /> : null;
}
