// The evidence for one game: what the server said during play, to be checked against the finished game. Entries are
// added and never replaced, so a server that contradicts itself leaves both versions here. Apps have stored these
// records, so the fields of `Evidence` must keep their names.
import { drawGrid, type Flaw, gridOf, type Shot, termsOf } from '../../functions/engine/index.ts';
import type { FlatGame } from './types.ts';
import { verify } from './verify.ts';

/**
 * `whole`: the commitment was kept before the first shot, and every answer since. `partial`: some of the game was not seen
 * through this storage. `none`: no commitment was kept, so the fleet may have been chosen at the end.
 */
export type Coverage = 'whole' | 'partial' | 'none';

export type Proof =
  | { readonly ok: true; readonly coverage: Coverage }
  | { readonly ok: false; readonly flaw: Flaw; readonly detail: string };

export interface Evidence {
  /** The game's `createdAt`. Absent in a record that an earlier release wrote last. */
  readonly createdAt?: string | undefined;
  readonly commitments: readonly string[];
  /** The mode and the rules, by which the revealed fleet is judged. */
  readonly terms: readonly string[];
  readonly answers: readonly string[];
  /** True if the commitment arrived before any shot was sent or seen. Once set, the value never changes. */
  readonly wasCommittedFirst?: boolean | undefined;
  /** True if a grid, a score or a list of sunk ships did not match the shots in the same answer. */
  readonly wasAtOdds?: true | undefined;
}

export const NO_EVIDENCE: Evidence = { commitments: [], terms: [], answers: [] };

export function isEvidence(value: Partial<Evidence> | null): value is Evidence {
  return [value?.commitments, value?.terms, value?.answers].every(Array.isArray);
}

const wreckIn = (ship: Shot['ship']) =>
  ship ? [ship.name, ship.points, ship.row, ship.col, ship.length, ship.horizontal] : [];
const answerIn = ({ row, col, result, ship }: Shot): string => [row, col, result, ...wreckIn(ship)].join();
const union = (kept: readonly string[], added: readonly string[]): string[] => [...new Set([...kept, ...added])];

function contradictsItself({ grid, shots, sunk, score, rules }: FlatGame): boolean {
  const wrecks = shots.flatMap(({ ship }) => ship ?? []);
  const points = wrecks.reduce((sum, ship) => sum + (ship.points ?? 0), 0);
  const isGridTrue = grid.join().replace(/b/g, '-') === drawGrid(shots, [], gridOf(rules)).join();
  return !isGridTrue || (score ?? points) !== points || sunk.map(wreckIn).join() !== wrecks.map(wreckIn).join();
}

/**
 * Notes that a shot is being sent. A commitment that arrives later proves less, since the fleet could have been chosen
 * to suit the shot.
 */
export const withShotSent = (evidence: Evidence): Evidence => ({
  ...evidence,
  wasCommittedFirst: evidence.wasCommittedFirst ?? false,
});

/**
 * Adds a version of the game to the evidence, with the `results` that a shot's answer gave beside it. A finished game
 * adds only those results, because it is what the evidence will be checked against.
 */
export function withGame(evidence: Evidence, game: FlatGame, results: readonly Shot[]): Evidence {
  if (game.status === 'finished') return { ...evidence, answers: union(evidence.answers, results.map(answerIn)) };
  if (!game.commitment && game.shots.length === 0 && results.length === 0) return evidence;
  const answers = union(evidence.answers, [...game.shots, ...results].map(answerIn));
  return {
    createdAt: evidence.createdAt ?? game.createdAt,
    commitments: union(evidence.commitments, game.commitment ? [game.commitment] : []),
    terms: union(evidence.terms, [termsOf(game)]),
    answers,
    wasCommittedFirst: evidence.wasCommittedFirst ?? answers.length === 0,
    wasAtOdds: evidence.wasAtOdds || contradictsItself(game) || undefined,
  };
}

/** An idempotency key that is used again after its game has expired makes a new game with the old id. */
export const withoutExpiredGame = (evidence: Evidence, created: FlatGame): Evidence =>
  evidence.createdAt === undefined || evidence.createdAt === created.createdAt ? evidence : NO_EVIDENCE;

/**
 * An earlier release filed the answer to `rematch()` under the finished game's id. This takes the rematch out of such a
 * record. `ofRematch` is the rematch's own record. A cheat is still caught, because the first commitment fixes the fleet.
 */
export function withoutMisfiledRematch(evidence: Evidence, game: FlatGame, ofRematch: Evidence): Evidence {
  // A game loses its `rematchId` when the rematch expires, so any game against the computer may have had one.
  const mayHaveRematch = game.rematchId !== undefined || game.opponent?.level !== undefined;
  const [first, ...later] = evidence.commitments;
  if (evidence.createdAt !== undefined || !mayHaveRematch || first === undefined) return evidence;
  if (first !== game.commitment) {
    // If the game was played on another device, the record holds the rematch's commitment and nothing else.
    return game.rematchId !== undefined && evidence.answers.length === 0 ? NO_EVIDENCE : evidence;
  }
  // A second call to `rematch()` also filed the shots that the rematch had by then.
  const misfiled = ofRematch.commitments.some((commitment) => later.includes(commitment)) ? ofRematch.answers : [];
  const answers = evidence.answers.filter((answer) => !misfiled.includes(answer));
  return { ...evidence, commitments: [first], answers };
}

export function prove(game: FlatGame, evidence: Evidence): Proof {
  const flawed = (flaw: Flaw, detail: string): Proof => ({ ok: false, flaw, detail });
  for (const commitment of evidence.commitments.length > 0 ? evidence.commitments : [game.commitment ?? '']) {
    const verdict = verify(game, commitment);
    if (!verdict.ok) return verdict;
  }
  if (evidence.terms.some((terms) => terms !== termsOf(game)))
    return flawed('illegal-fleet', 'The rules changed during the game.');
  const truth = game.shots.map(answerIn);
  const [row, col, result] = evidence.answers.find((answer) => !truth.includes(answer))?.split(',') ?? [];
  if (row !== undefined)
    return flawed(
      'false-answer',
      `In play, the answer at row ${row}, col ${col} was "${result}". The finished game does not bear that out.`,
    );
  if (evidence.wasAtOdds)
    return flawed('false-answer', 'In play, a grid, a score or a sunk ship did not match the shots.');
  if (evidence.commitments.length === 0) return { ok: true, coverage: 'none' };
  return {
    ok: true,
    coverage: evidence.wasCommittedFirst && evidence.answers.length === truth.length ? 'whole' : 'partial',
  };
}
