import { randomUUID } from 'node:crypto';
import { Problem } from '../contract/problems.ts';
import { derivedId, sha256 } from '../platform/crypto.ts';

const KEY_DIGITS = 12;
const REQUEST_DIGITS = 8;
export const RECEIPT_DIGITS = KEY_DIGITS + REQUEST_DIGITS;

/**
 * Identifies a call, so that a game can recognise a retry. In hex, it is a hash of the player and their idempotency
 * key, followed by a hash of the request.
 */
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

/**
 * A request with no idempotency key is given a random one. If DynamoDB's reply to its write is lost, it can then still
 * recognise that write as its own.
 */
export function callOf({ caller, routeId, body, idempotencyKey = randomUUID() }: KeyedRequest): Call {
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

/** Whether the call is a retry of one that was accepted. Throws if its key was used for a different request. */
export function isRepeat(call: Call, accepted: readonly Receipt[]): boolean {
  refuseReusedKey(call, accepted);
  return accepted.includes(call.receipt);
}
