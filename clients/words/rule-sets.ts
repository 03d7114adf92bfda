import { type DuelRules, gridOf } from '../../functions/engine/index.ts';
import type { RuleSet } from '../sdk/index.ts';
import { plural } from './numbers.ts';
import { describeClock } from './time.ts';

type Switches = Omit<DuelRules, 'turnSeconds'>;

/** A duel keeps the id of a set that the server has since removed, and then the id stands in for the title. */
export const titleOf = ({ ruleSet }: { ruleSet?: string | undefined }, sets: readonly RuleSet[]): string =>
  sets.find(({ id }) => id === ruleSet)?.title ?? ruleSet ?? 'Own rules';

function describeFiring({ fleet, touching, extraShot, salvo }: Switches): string {
  const ships = `${plural(fleet.length, 'ship')}${touching ? '' : ' that may not touch'}`;
  if (salvo) return `${ships}, and one shot a turn for each of yours that is afloat.`;
  return extraShot ? `${ships}. After a hit you fire again.` : `${ships}, and one shot a turn.`;
}

export function describeRules(rules: Switches): string {
  const { size } = gridOf(rules);
  const { clock } = rules;
  const gain = clock?.increment ? `, and gains ${clock.increment} s with each ${rules.salvo ? 'salvo' : 'shot'}` : '';
  const time = clock ? ` Each player has ${describeClock(clock.seconds * 1000)} in all${gain}.` : '';
  return `${size} by ${size}, with ${describeFiring(rules)}${time}`;
}
