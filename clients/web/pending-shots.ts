// The squares that the player has chosen in each game, from the first tap until the server has them. They outlast a change
// of screen and a reload, and all tabs share them.
import { signal } from '@preact/signals';
import { isError, type Square } from '../sdk/index.ts';
import { squareNames } from '../words/squares.ts';
import { announce, inPlainWords, notify } from './notices.ts';
import { client, pause } from './server.ts';
import { identity } from './session.ts';
import { recall, remember } from './storage.ts';

const RESEND_SECONDS = 1;
/** Long enough for the tab that fired a shot to send it. The tab in view then sends it too, in case that one has closed. */
const TAKE_OVER_MS = 3_000;
/** A shot that has waited longer may no longer be meant, as when a phone wakes up. */
const LONGEST_UNSENT_MS = 5 * 60_000;
/** A shot that was given up may still be on its way, and it is not pushed to the tab that fired it. */
const REFETCH_AFTER_SECONDS = [3, 8, 15, 30];

interface PendingShot {
  /** How many shots the player had fired. The server refuses the order once that has changed. */
  readonly shotsBefore: number;
  readonly squares: readonly Square[];
  /** Set once the player has fired it. */
  readonly fired?: Firing;
}

interface Firing {
  /** Makes sending it again safe. */
  readonly key: string;
  readonly at: number;
  readonly isSalvo: boolean;
}

/** The player's, by the game's id. */
export const pendingShots = signal<Record<string, PendingShot>>({});
/** What this tab is sending, by its key. */
const sending = new Map<string, AbortController>();

const storageKey = () => `orders:${identity.peek()?.player.id}`;
const stored = () => recall<Record<string, PendingShot>>(storageKey()) ?? {};

/** Hands the game's watch the game as it is. */
const refetch = (gameId: string) => void client.game(gameId).catch(() => {});

function store(gameId: string, pending: PendingShot | undefined): void {
  remember(storageKey(), { ...stored(), [gameId]: pending });
  pendingShots.value = stored();
}

/** Keeps an order, and starts to send it if it has been fired. */
export function setPendingShot(gameId: string, pending: PendingShot): void {
  // A tab that is a turn behind must not replace another's order.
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

/** Leaves alone a newer order, which another tab may have stored by now. */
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

/** Keeps trying until the order lands or is withdrawn. Otherwise it gives the reason why not. */
async function deliver(gameId: string, pending: PendingShot, fired: Firing, withdrawn: AbortSignal) {
  const { shotsBefore, squares } = pending;
  const [square] = squares;
  // The SDK's own retries would not look at the order's age.
  const options = { idempotencyKey: fired.key, shotsBefore, retries: 0, signal: withdrawn };
  while (square && Date.now() < fired.at + LONGEST_UNSENT_MS) {
    try {
      await (fired.isSalvo ? client.salvo(gameId, squares, options) : client.fire(gameId, square, options));
      return undefined;
    } catch (error) {
      // `gateway` may be a Wi-Fi network's sign-in page, which is a lost connection by another name.
      if (!isError(error) || !(error.retryable || error.code === 'gateway')) {
        refetch(gameId);
        const reason = isError(error, 'not-your-turn') ? 'That turn had passed.' : inPlainWords(error);
        return `Did not fire at ${squareNames(squares)}. ${reason}`;
      }
      await pause(1_000 * (error.retryAfterSeconds ?? RESEND_SECONDS));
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

/** Stops sending any order that is no longer stored, and takes over those that were fired elsewhere. */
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
