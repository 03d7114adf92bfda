// The sets that a server offers. The option's schema is a file of its own, so that the sweeper does not have to load zod.
import { BUILT_IN_SETS, DEFAULT_SET, type RuleSet } from '../engine/duel/rule-sets.ts';

/** The deployer's sets by id. `false` removes a built-in one. */
export type OwnSets = Readonly<Record<string, RuleSet | false>>;

/** The built-in sets come first. The others are sorted, because a deployed function gets its options in sorted order. */
export function offeredSets(own: OwnSets): [id: string, set: RuleSet & { rated: boolean }][] {
  const all = { ...BUILT_IN_SETS, ...own };
  const ids = new Set([...Object.keys(BUILT_IN_SETS), ...Object.keys(own).sort()]);
  return [...ids].flatMap((id) => {
    const set = all[id];
    return set ? [[id, { ...set, rated: set.rated ?? id === DEFAULT_SET }]] : [];
  });
}

export const ratedSetIds = (own: OwnSets): string[] => offeredSets(own).flatMap(([id, { rated }]) => (rated ? id : []));
