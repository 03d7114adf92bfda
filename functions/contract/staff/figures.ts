import * as z from 'zod/mini';
import { described, named } from '../schema.ts';

export const DayFigures = named('DayFigures', () => {
  const count = (description: string) => described(z.int(), description);
  return z.object({
    date: described(z.iso.date(), 'A day in UTC.'),
    activePlayers: count('The players who signed up, or made a call with their token.'),
    newPlayers: count('The players who signed up.'),
    games: described(
      z.object({ tenShot: count('Ten-shot.'), practice: count('Practice.'), duel: count('Duels with a winner.') }),
      'The games that finished, apart from aborted duels.',
    ),
    aborted: count('The duels that ended before a shot, including waits and offers that nobody took.'),
    returned: described(
      z.object({ day1: count('On the next day.'), day7: count('On the seventh day after it.') }),
      "How many of the day's new players were active again.",
    ),
  });
});
export type DayFigures = z.infer<typeof DayFigures>;
