import { postOwedScores } from '../boards/owed-score.ts';
import type { Pay } from '../games/owed.ts';

/** All that a finished game can owe. */
export const payAll: Pay = postOwedScores;
