import { type DuelRules, RULE_TABLE } from './duel/rules.ts';
import { arrangeWhole, commitmentOf, type FleetRules } from './fleet.ts';
import type { Game } from './game.ts';
import { gridOf } from './grid.ts';
import type { TargetView } from './mode.ts';
import type { Sha256 } from './random.ts';
import { Refusal } from './refusal.ts';
import { pointsOf, reportTenShots, SHOT_LIMIT, TEN_SHOT_RULES } from './ten-shot.ts';
import { allSunk, drawGrid, reportShots, type Shot, type SunkShip, sunkShipsIn, withShots } from './waters.ts';

/** The parts of a finished game's view that can be checked. */
export interface Evidence extends Pick<TargetView, 'grid' | 'shots' | 'sunk' | 'fleet' | 'salt'> {
  readonly mode: Game['mode'];
  readonly score?: number | undefined;
  readonly rules?: FleetRules | undefined;
  readonly winner?: 'you' | 'opponent' | undefined;
  readonly endedBy?: string | undefined;
}

export type Flaw = 'not-revealed' | 'commitment-mismatch' | 'illegal-fleet' | 'false-answer' | 'wrong-outcome';
export type Verdict = { readonly ok: true } | { readonly ok: false; readonly flaw: Flaw; readonly detail: string };

/** The mode and the rules by which `audit` judges a fleet, as text. A client keeps this during play, to notice any change. */
export const termsOf = ({ mode, rules }: { mode: Game['mode']; rules?: Partial<DuelRules> | undefined }): string =>
  `${mode},${RULE_TABLE.provenTerms(rules)}`;

const flawed = (flaw: Flaw, detail: string): Verdict => ({ ok: false, flaw, detail });

const describeShip = (ship?: SunkShip): string =>
  [ship?.name, ship?.points, ship?.row, ship?.col, ship?.length, ship?.horizontal].join();
const describeShot = (shot?: Shot): string => `${shot?.result} ${describeShip(shot?.ship)}`;

/** Replays a finished game against the commitment that the player saw before their first shot. */
export function audit(game: Evidence, commitment: string, sha256: Sha256): Verdict {
  const { fleet, salt } = game;
  if (!fleet || !salt) return flawed('not-revealed', 'The game has not revealed a fleet and its salt.');
  if (commitmentOf(fleet, salt, sha256) !== commitment) {
    return flawed('commitment-mismatch', 'The revealed fleet is not the one that was committed to.');
  }

  const isTenShot = game.mode === 'ten-shot';
  const anyShips = { fleet: fleet.map((ship) => ship.length), touching: true };
  const rules: FleetRules = isTenShot ? TEN_SHOT_RULES : (game.rules ?? anyShips);
  const grid = gridOf(rules);
  const ships = arrangeWhole(fleet, rules);
  if (ships instanceof Refusal) return flawed('illegal-fleet', ships.detail);
  const waters = withShots({ ships, shots: [] }, game.shots, grid);
  if (waters instanceof Refusal) return flawed('false-answer', waters.detail);

  const truth: Shot[] = isTenShot ? reportTenShots(waters) : reportShots(waters, grid);
  const lie = game.shots.find((shot, index) => describeShot(shot) !== describeShot(truth[index]));
  if (lie) return flawed('false-answer', `The answer at row ${lie.row}, col ${lie.col} was not true.`);
  if (drawGrid(truth, ships, grid).join() !== game.grid.join())
    return flawed('false-answer', 'The grid does not match the shots.');

  const sunk = sunkShipsIn(truth);
  const claimsAllSunk = game.mode === 'practice' || (game.winner === 'you' && game.endedBy === 'sunk');
  const endedRightly = isTenShot
    ? game.score === pointsOf(sunk) &&
      (truth.length === SHOT_LIMIT || (truth.length < SHOT_LIMIT && sunk.length === ships.length))
    : claimsAllSunk === allSunk(waters, grid);
  if (!endedRightly || sunk.map(describeShip).join() !== game.sunk.map(describeShip).join()) {
    return flawed('wrong-outcome', 'The ending, the score or the ships sunk do not follow from the shots.');
  }
  return { ok: true };
}
