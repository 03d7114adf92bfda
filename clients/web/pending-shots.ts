// A pending shot is the square, or a salvo's squares, that the player has chosen in a game, from the first tap until
// the server has it. Pending shots are stored, so they survive a change of screen and a reload, and all tabs share
// them.
import { signal } from '@preact/signals';
import { sleep } from '../sdk/calls.ts';
import { isError, type Square } from '../sdk/index.ts';
import { squareNames } from '../words/squares.ts';
import { announce, notify } from './notices.ts';
import { inPlainWords } from './plain-words.ts';
import { client, isWorthRetrying } from './server.ts';
import { identity, ownId } from './session.ts';
import { recall, remember } from './storage.ts';

const RESEND_SECONDS = 1;
/**
 * The tab that fired a shot has this long to send it. The visible tab then sends it too, in case the first has closed.
 */
const TAKE_OVER_MS = 3_000;
/** An unsent shot is dropped after this long, because the player may no longer want it, as when a phone wakes up. */
const LONGEST_UNSENT_MS = 5 * 60_000;
/**
 * A shot that the player gave up may still land, and would not be pushed to this tab. So the game is fetched again at
 * these times.
 */
const REFETCH_AFTER_SECONDS = [3, 8, 15, 30];

interface PendingShot {
  /** How many shots the player had fired when they aimed. The server refuses this shot once that number has changed. */
  readonly shotsBefore: number;
  readonly squares: readonly Square[];
  /** Set once the player has fired it. */
  readonly fired?: Firing;
}

interface Firing {
  /** The idempotency key, which makes it safe to send the shot again. */
  readonly key: string;
  readonly at: number;
  readonly isSalvo: boolean;
}

/** The signed-in player's pending shots, by game id. */
export const pendingShots = signal<Record<string, PendingShot>>({});
/** The shots that this tab is sending, by idempotency key. */
const sending = new Map<string, AbortController>();

// Browsers have shots stored under this name, so it must not change.
const storageKey = () => `orders:${ownId.peek()}`;
const stored = () => recall<Record<string, PendingShot>>(storageKey()) ?? {};

/** Fetches the game. The SDK hands the answer to the game's watch, which updates the screen. */
const refetch = (gameId: string) => void client.game(gameId).catch(() => {});

function store(gameId: string, pending: PendingShot | undefined): void {
  remember(storageKey(), { ...stored(), [gameId]: pending });
  pendingShots.value = stored();
}

/** Stores a pending shot, and starts to send it if the player has fired it. */
export function setPendingShot(gameId: string, pending: PendingShot): void {
  // A tab that is a turn behind must not replace another tab's newer shot.
  if (pending.shotsBefore < (stored()[gameId]?.shotsBefore ?? 0)) refetch(gameId);
  else {
    store(gameId, pending);
    startSending(gameId, pending, 0);
  }
}

/** Forgets squares that were aimed at and never fired. */
export function dropAims(gameId: string): void {
  const pending = stored()[gameId];
  if (pending && !pending.fired) store(gameId, undefined);
}

/** Removes a pending shot, unless another tab has stored a newer one by now. */
function close(gameId: string, { fired }: PendingShot): void {
  if (stored()[gameId]?.fired?.key === fired?.key) store(gameId, undefined);
  followStorage();
}

const gaveUpNotice = ({ squares }: PendingShot) =>
  `Gave up firing at ${squareNames(squares)}. If it had arrived, it will show.`;

export function giveUp(gameId: string, pending: PendingShot): void {
  const { fired, ...aims } = pending;
  close(gameId, pending);
  if (fired?.isSalvo) setPendingShot(gameId, aims);
  notify(gaveUpNotice(pending));
  for (const seconds of REFETCH_AFTER_SECONDS) setTimeout(refetch, 1_000 * seconds, gameId);
}

/** Retries until the shot lands, is refused or is too old. If it did not land, this returns a notice for the player. */
async function deliver(gameId: string, pending: PendingShot, fired: Firing, withdrawn: AbortSignal) {
  const { shotsBefore, squares } = pending;
  const [square] = squares;
  // The SDK's own retries are off, because they would not check the shot's age.
  const options = { idempotencyKey: fired.key, shotsBefore, retries: 0, signal: withdrawn };
  while (square && Date.now() < fired.at + LONGEST_UNSENT_MS) {
    try {
      await (fired.isSalvo ? client.salvo(gameId, squares, options) : client.fire(gameId, square, options));
      return undefined;
    } catch (error) {
      // Maintenance may outlast the shot, so the player is told of it.
      if (!isError(error) || error.code === 'maintenance' || !isWorthRetrying(error)) {
        refetch(gameId);
        const reason = isError(error, 'not-your-turn') ? 'That turn had passed.' : inPlainWords(error);
        return `Did not fire at ${squareNames(squares)}. ${reason}`;
      }
      await sleep(1_000 * (error.retryAfterSeconds ?? RESEND_SECONDS));
    }
  }
  return gaveUpNotice(pending);
}

function startSending(gameId: string, pending: PendingShot, delayMs: number): void {
  const { fired } = pending;
  if (!fired || sending.has(fired.key)) return;
  const delivery = new AbortController();
  const withdrawn = delivery.signal;
  sending.set(fired.key, delivery);
  setTimeout(async () => {
    if (withdrawn.aborted) return;
    const failure = await deliver(gameId, pending, fired, withdrawn);
    if (withdrawn.aborted) return;
    close(gameId, pending);
    if (failure) announce(failure);
  }, delayMs);
}

/** Stops sending any shot that is no longer stored, and takes over the shots that other tabs have fired. */
function followStorage(delayMs = TAKE_OVER_MS): void {
  pendingShots.value = stored();
  const all = Object.entries(pendingShots.peek());
  for (const [key, delivery] of sending) {
    if (all.some(([, { fired }]) => fired?.key === key)) continue;
    delivery.abort();
    sending.delete(key);
  }
  if (!document.hidden) for (const [gameId, pending] of all) startSending(gameId, pending, delayMs);
}

export function startPendingShots(): void {
  // `subscribe` also calls its listener at once, which sends the shots that a reload cut short.
  identity.subscribe(() => followStorage(0));
  addEventListener('storage', () => followStorage());
  document.addEventListener('visibilitychange', () => followStorage());
}
