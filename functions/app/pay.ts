import { postOwedScores } from '../boards/owed-score.ts';
import type { Pay } from '../games/owed.ts';
import { forEachOf } from '../platform/iteration.ts';
import { countResults } from '../ratings/results.ts';

/** All that a finished game can owe. */
export const payAll: Pay = (...args) => forEachOf([postOwedScores, countResults], (pay) => pay(...args));
