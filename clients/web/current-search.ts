// The one search that this tab has going. It outlasts its screen only while the player warms up against the computer.
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { isLive, withDefaults } from '../../functions/engine/index.ts';
import type { Game, NewGame, RuleSet, Wish } from '../sdk/index.ts';
import { cue } from './cues.ts';
import { address, replaceWithGame } from './navigation.ts';
import { announce, notify } from './notices.ts';
import { inPlainWords } from './plain-words.ts';
import { search } from './queue.ts';
import { client } from './server.ts';
import { ownId } from './session.ts';

/** During a warm-up, a wait that runs out is renewed. Each wait counts towards the hourly limit on new games, so not for ever. */
const MOST_WAITS = 5;

export type Failed = 'nobody-came' | { readonly error: unknown };

interface Search {
  readonly left: AbortController;
  readonly isWarmingUp?: true;
}

export const currentSearch = signal<Search | undefined>(undefined);

/** The address of the search that found each duel, so that the duel's ending can offer the same search again. */
export const searchThatFound = new Map<string, string>();

export function endSearch(): void {
  currentSearch.peek()?.left.abort();
  currentSearch.value = undefined;
}

async function keepLooking(wish: Wish, left: AbortSignal): Promise<Failed | undefined> {
  const screen = location.hash;
  for (let waits = 1; ; waits++) {
    const game = await search(wish, left);
    if (game.opponent) {
      // A change of screen clears any notice, so this one waits for it.
      if (currentSearch.peek()?.isWarmingUp)
        addEventListener('hashchange', () => notify('An opponent has come. This is your duel with them.'), {
          once: true,
        });
      searchThatFound.set(game.id, screen);
      endSearch();
      cue('call');
      replaceWithGame(game);
      return undefined;
    }
    if (!currentSearch.peek()?.isWarmingUp || waits === MOST_WAITS) return 'nobody-came';
  }
}

/** Opens the duel once there is one. Otherwise it resolves to why there is none, unless the player ended the search. */
export async function beginSearch(wish: Wish): Promise<Failed | undefined> {
  endSearch();
  const left = new AbortController();
  currentSearch.value = { left };
  const failed = await keepLooking(wish, left.signal).catch((error): Failed => ({ error }));
  if (!failed || left.signal.aborted) return undefined;
  if (currentSearch.peek()?.isWarmingUp)
    announce(`The search has stopped. ${failed === 'nobody-came' ? 'Nobody came.' : inPlainWords(failed.error)}`);
  endSearch();
  return failed;
}

/**
 * The duel to offer during a search, in the wished rule set if possible. It must not be live, because the server pairs nobody
 * who is in a live duel.
 */
export function warmUpFor(wish: Wish, sets: readonly RuleSet[]): NewGame | undefined {
  const slow = sets.filter(({ rules }) => !isLive(withDefaults(rules, 'computer')));
  const set = slow.find(({ id }) => id === wish.ruleSet) ?? slow[0];
  return set || sets.length === 0
    ? { mode: 'duel', opponent: 'computer', level: 'medium', ruleSet: set?.id }
    : undefined;
}

export async function warmUp(request: NewGame): Promise<void> {
  const screen = address.peek();
  const game = await client.createGame(request);
  // An opponent may have come, or the player may have left, while the game was being made.
  if (address.peek() !== screen) return;
  const going = currentSearch.peek();
  if (going) currentSearch.value = { ...going, isWarmingUp: true };
  replaceWithGame(game);
}

function stopWarmUpSearch(): void {
  if (!currentSearch.peek()?.isWarmingUp) return;
  endSearch();
  notify('The search has stopped.');
}

/** Whether the search goes on behind this game. Opening any game but one with the computer ends the search. */
export function useWarmUp({ opponent }: Game): boolean {
  useEffect(() => void (opponent?.level || stopWarmUpSearch()), []);
  return currentSearch.value?.isWarmingUp ?? false;
}

export function startCurrentSearch(): void {
  ownId.subscribe(endSearch);
  address.subscribe(({ name }) => {
    if (!currentSearch.peek()?.isWarmingUp) endSearch();
    else if (name !== 'game') stopWarmUpSearch();
  });
}
