// What the analysis of a duel tells each player.
import {
  type AnalysedShot,
  analyse,
  findMistakes,
  type Performance,
  type Played,
  type Who,
} from '../../../functions/engine/index.ts';
import { percent } from '../../words/numbers.ts';
import { squareName } from '../../words/squares.ts';

const COSTLIEST_LISTED = 3;

/** The computer's accuracy in classic duels, from docs/reference/analysis.md. */
export const YARDSTICK = { Easy: 0.26, Medium: 0.67, Hard: 0.9 };

export interface JudgedShot extends AnalysedShot {
  /** The chance of a hit that the shot gave up. It is absent unless another square was clearly better. */
  readonly cost: number | undefined;
}

export interface Lesson extends Performance {
  /** The player's own shots, in order. */
  readonly shots: readonly JudgedShot[];
  /** Indexes in `shots`, with the costliest first. */
  readonly costliest: readonly number[];
}

export type Lessons = Record<Who, Lesson>;

export function lessonsOf(game: Played): Lessons {
  const analysis = analyse(game);
  const mistakes = findMistakes(game, analysis);
  const judged = analysis.shots.map((shot, at) => ({
    ...shot,
    cost: mistakes.find(({ index }) => index === at)?.cost,
  }));
  function lessonOf(who: Who): Lesson {
    const shots = judged.filter(({ by }) => by === who);
    const costly = mistakes.map(({ index }) => shots.indexOf(judged[index]!)).filter((index) => index >= 0);
    return { ...analysis[who], shots, costliest: costly.slice(0, COSTLIEST_LISTED) };
  }
  return { you: lessonOf('you'), opponent: lessonOf('opponent') };
}

export const adviceOn = ({ cost, best }: JudgedShot): string =>
  cost === undefined ? 'None was clearly better.' : `${squareName(best)} was better, at ${percent(best.chance)}.`;
