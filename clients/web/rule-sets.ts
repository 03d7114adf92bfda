// The rule sets that the server offers. Every screen reads this one copy of the list.
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { RuleSet } from '../sdk/index.ts';
import { onEachReturn } from './returns.ts';
import { client } from './server.ts';

/** Undefined until the list has loaded. */
export const ruleSets = signal<readonly RuleSet[] | undefined>(undefined);
/** Why the latest attempt to load the list failed. A list that loaded earlier stays in use. */
export const ruleSetsFailure = signal<unknown>(undefined);

let isLoading = false;

export async function loadRuleSets(): Promise<void> {
  if (isLoading) return;
  isLoading = true;
  try {
    ruleSets.value = (await client.ruleSets.list()).items;
    ruleSetsFailure.value = undefined;
  } catch (error) {
    ruleSetsFailure.value = error;
  }
  isLoading = false;
}

/** True until the first attempt to load the list has succeeded or failed. */
export const isAwaitingRuleSets = (): boolean => !ruleSets.value && !ruleSetsFailure.value;

export const ratedSets = (): RuleSet[] => ruleSets.value?.filter(({ rated }) => rated) ?? [];

/** The rated set with this id, or else the first. */
export const ratedSet = (id?: string): RuleSet | undefined =>
  ratedSets().find((set) => set.id === id) ?? ratedSets()[0];

/** A screen that offers the sets loads them again, because they may have changed since the page was opened. */
export function useFreshRuleSets(): void {
  useEffect(() => void loadRuleSets(), []);
}

export function startRuleSets(): void {
  onEachReturn(loadRuleSets);
}
