import { Problem } from '../contract/problems.ts';
import { derivedId, newId, sha256 } from '../platform/crypto.ts';

const KEY_DIGITS = 12;
const REQUEST_DIGITS = 8;
export const RECEIPT_DIGITS = KEY_DIGITS + REQUEST_DIGITS;

/** In hex: a short hash of the player and their idempotency key, then a shorter one of what they asked for. */
export type Receipt = string;

/** One player's request to create or change a game. */
export interface Call {
  readonly playerId: string;
  readonly receipt: Receipt;
  /** The id of the game that this call creates, if it creates one. */
  readonly newGameId: string;
}

interface KeyedRequest {
  readonly caller: { readonly id: string };
  readonly routeId: string;
  readonly body: unknown;
  readonly idempotencyKey: string | undefined;
}

/** A call with no key gets a made-up one, so that it still recognises its own write after a lost reply. */
export function callOf({ caller, routeId, body, idempotencyKey = newId() }: KeyedRequest): Call {
  const keyHash = derivedId(`call ${caller.id} ${idempotencyKey}`);
  // Validation puts fields in the schema's order, so equal requests give equal text.
  const requestHash = sha256(`${routeId} ${JSON.stringify(body)}`);
  return {
    playerId: caller.id,
    receipt: keyHash.slice(0, KEY_DIGITS) + requestHash.slice(0, REQUEST_DIGITS),
    newGameId: keyHash,
  };
}

export const reusedKey = (): Problem =>
  new Problem('idempotency-mismatch', 'This Idempotency-Key was already used for a different request.');

export function refuseReusedKey({ receipt }: Call, accepted: readonly Receipt[]): void {
  const key = receipt.slice(0, KEY_DIGITS);
  if (accepted.some((other) => other.startsWith(key) && other !== receipt)) throw reusedKey();
}

/** Whether the call was accepted before. Throws if its key was accepted for something else. */
export function isRepeat(call: Call, accepted: readonly Receipt[]): boolean {
  refuseReusedKey(call, accepted);
  return accepted.includes(call.receipt);
}
