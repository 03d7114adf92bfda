// The rule sets that the server offers. Every screen reads this one copy of the list.
import { useEffect } from 'preact/hooks';
import type { RuleSet } from '../sdk/index.ts';
import { onEachReturn } from './returns.ts';
import { client } from './server.ts';
import { SharedLoad } from './shared-load.ts';

export const ruleSetList = new SharedLoad(async (signal) => (await client.ruleSets.list({ signal })).items);

/** Empty until the list has loaded. */
export const ruleSets = (): readonly RuleSet[] => ruleSetList.result?.value ?? [];

/** True until the first attempt to load the list has succeeded or failed. */
export const isAwaitingRuleSets = (): boolean => !ruleSetList.result && !ruleSetList.failure;

export const ratedSets = (): RuleSet[] => ruleSets().filter(({ rated }) => rated);

/** The rated set with this id, or else the first. */
export const ratedSet = (id?: string): RuleSet | undefined =>
  ratedSets().find((set) => set.id === id) ?? ratedSets()[0];

/** A screen that offers the sets loads them again, because they may have changed since the page was opened. */
export function useFreshRuleSets(): void {
  useEffect(ruleSetList.refresh, []);
}

export function startRuleSets(): void {
  onEachReturn(ruleSetList.refresh);
}
