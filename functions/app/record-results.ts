import { countArenaResults } from '../arenas/results.ts';
import { postOwedScores } from '../boards/owed-score.ts';
import type { RecordResults } from '../games/owed.ts';
import { forEachOf } from '../platform/iteration.ts';
import { countResults } from '../ratings/results.ts';

/** All that a finished game can owe. */
export const recordAllResults: RecordResults = (...args) =>
  forEachOf([postOwedScores, countResults, countArenaResults], (recordResults) => recordResults(...args));
