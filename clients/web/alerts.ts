// An alert tells the player that a person is waiting for them in some duel.
import { signal } from '@preact/signals';
import { isLive } from '../../functions/engine/index.ts';
import type { InboxItem } from '../sdk/index.ts';
import { cue } from './cues.ts';
import { inbox, isOffer } from './inbox.ts';
import { address } from './navigation.ts';

/** Another player decides when an alert comes, so they must not be able to make the phone ring and ring. */
const QUIET_MS = 10_000;

/** Newest first. */
const calls = signal<readonly InboxItem[]>([]);
const dismissed = signal<readonly string[]>([]);
/** Whether a game's review has taken the place of its result. */
export const isResultHidden = signal(false);
let rangAt = Number.NEGATIVE_INFINITY;

/** Each offer and each turn is an alert of its own. A duel's version would not do, because saving or sharing changes it. */
const keyOf = ({ id, status, deadline }: InboxItem): string => `${id} ${status} ${deadline}`;
const isFromPerson = ({ needsYou, opponent }: InboxItem): boolean => needsYou && !!opponent && !opponent.level;

/** Whether the screen leaves this duel out. The home screen begins with the duels that are under way, and a result shows its own rematch. */
function isElsewhere(item: InboxItem): boolean {
  const { name, argument } = address.value;
  const shownIn = isResultHidden.value ? [item.id] : [item.id, item.rematchOf];
  return name === '' ? isOffer(item) : name !== 'game' || !shownIn.includes(argument);
}

const isUrgent = ({ status, rules }: InboxItem): boolean => status !== 'waiting' && isLive(rules);

/** A duel whose live clock is running comes first, so that no flood of challenges can hide it. */
export const alerts = (): InboxItem[] =>
  calls.value
    .filter((item) => isElsewhere(item) && !dismissed.value.includes(keyOf(item)))
    .sort((a, b) => Number(isUrgent(b)) - Number(isUrgent(a)));

/** Dismisses the alert that is on show, and with it every other whose clock is not pressing. */
export function dismissAlerts(): void {
  const [shown] = alerts();
  const isGone = (item: InboxItem) => item === shown || !isUrgent(item) || dismissed.value.includes(keyOf(item));
  dismissed.value = calls.value.filter(isGone).map(keyOf);
}

function noteInbox(items: readonly InboxItem[]): void {
  const current = new Map(items.filter(isFromPerson).map((item) => [keyOf(item), item]));
  const known = calls.peek().map(keyOf);
  const fresh = [...current.values()].filter((item) => !known.includes(keyOf(item)));
  calls.value = [...fresh, ...known.flatMap((key) => current.get(key) ?? [])];
  // During a live duel, only another live duel may ring.
  const ringing = items.some(isUrgent) ? fresh.filter(isUrgent) : fresh;
  if (!ringing.some((item) => address.peek().argument !== item.id) || Date.now() < rangAt + QUIET_MS) return;
  rangAt = Date.now();
  cue('call');
}

export function startAlerts(): void {
  inbox.subscribe(noteInbox);
}
