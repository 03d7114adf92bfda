// A player's result in an arena. The standings and the events share it, and the follower loads only the events.
import * as z from 'zod/mini';
import { described } from './schema.ts';

export const arenaResultFields = () => ({
  rank: described(z.int(), 'Equal points share a rank.'),
  points: described(z.int(), 'One for each win.'),
  won: described(z.int(), 'Games won.'),
  lost: described(z.int(), 'Games lost.'),
});
