// A client says with the Api-Revision header what it can draw. It is then sent no game that needs more.
import type { DuelRules } from '../engine/duel/rules.ts';
import { hasLongShip } from '../engine/fleet-limits.ts';
import { SIZE } from '../engine/squares.ts';
import { Problem } from './problems.ts';

/** A call without the header has this revision. */
export const FIRST_REVISION = 1;
export const LATEST_REVISION = 2;

export const isExtended = ({ size = SIZE, fleet, clock }: DuelRules): boolean =>
  size !== SIZE || hasLongShip(fleet) || !!clock;

/** A solo game has no rules, and every client can draw it. */
export const revisionFor = (rules: DuelRules | undefined): number => (rules && isExtended(rules) ? 2 : FIRST_REVISION);

export function requireRevision(revision: number, rules: DuelRules | undefined): void {
  const needed = revisionFor(rules);
  if (revision >= needed) return;
  throw new Problem(
    'upgrade-required',
    'This duel has another board size, a ship longer than 5 or a chess clock, so it needs a newer app. ' +
      `An app that can play it sends the header Api-Revision: ${needed}.`,
  );
}
