// The squares that the player has chosen in each game, from the first tap until the server has them. They outlast a change
// of screen and a reload, and all tabs share them.
import { signal } from '@preact/signals';
import { isError, type Square } from '../sdk/index.ts';
import { squareNames } from '../words/squares.ts';
import { recall, remember } from './memory.ts';
import { inPlainWords, notify } from './notices.ts';
import { client, pause } from './server.ts';

const RESEND_MS = 1_000;
/** Long enough for the tab that fired a shot to send it. Another tab then takes over, in case that one has closed. */
const TAKE_OVER_MS = 3_000;
/** A shot that has waited longer may no longer be meant, as when a phone wakes up. */
const LONGEST_UNSENT_MS = 5 * 60_000;

export interface Order {
  /** How many shots the player had fired. The server refuses the order once that has changed. */
  readonly shotsBefore: number;
  readonly squares: readonly Square[];
  /** Set once the player has fired it. The key makes sending it again safe. */
  readonly fired?: Firing;
}

interface Firing {
  readonly key: string;
  readonly at: number;
  readonly isSalvo: boolean;
}

const stored = () => recall<Record<string, Order>>('orders') ?? {};

/** By the game's id. */
export const orders = signal(stored());
/** What this tab is sending, by its key. */
const sending = new Map<string, AbortController>();

export function setOrder(gameId: string, order: Order | undefined): void {
  remember('orders', { ...stored(), [gameId]: order });
  sendFiredOrders();
}

export function giveUp(gameId: string, { squares }: Order): void {
  setOrder(gameId, undefined);
  notify(`Gave up firing at ${squareNames(squares)}. If it had reached the server, it will still show.`);
}

/** Keeps trying until the order lands, is refused, grows too old or is withdrawn. */
async function deliver(gameId: string, order: Order, fired: Firing, withdrawn: AbortSignal): Promise<void> {
  const { shotsBefore, squares } = order;
  const [square] = squares;
  const options = { idempotencyKey: fired.key, shotsBefore, signal: withdrawn };
  while (!withdrawn.aborted) {
    if (!square || Date.now() > fired.at + LONGEST_UNSENT_MS) return giveUp(gameId, order);
    try {
      await (fired.isSalvo ? client.salvo(gameId, squares, options) : client.fire(gameId, square, options));
      return withdrawn.aborted ? undefined : setOrder(gameId, undefined);
    } catch (error) {
      if (withdrawn.aborted) return;
      if (!isError(error) || !error.retryable) return refused(gameId, order, error);
      await pause(RESEND_MS);
    }
  }
}

function refused(gameId: string, { squares }: Order, error: unknown): void {
  setOrder(gameId, undefined);
  const reason = isError(error, 'not-your-turn') ? 'That turn had passed.' : inPlainWords(error);
  notify(`Did not fire at ${squareNames(squares)}. ${reason}`);
  // The page may be behind, and this hands its watch the game as it is.
  client.game(gameId).catch(() => {});
}

/** Starts to send each stored order that has been fired, and stops sending any that is gone. */
export function sendFiredOrders(delayMs = 0): void {
  orders.value = stored();
  const keys = Object.values(orders.value).map(({ fired }) => fired?.key);
  for (const [key, delivery] of sending) {
    if (keys.includes(key)) continue;
    delivery.abort();
    sending.delete(key);
  }
  for (const [gameId, order] of Object.entries(orders.value)) {
    const { fired } = order;
    if (!fired || sending.has(fired.key)) continue;
    const delivery = new AbortController();
    sending.set(fired.key, delivery);
    setTimeout(() => deliver(gameId, order, fired, delivery.signal), delayMs);
  }
}

addEventListener('storage', () => sendFiredOrders(TAKE_OVER_MS));
