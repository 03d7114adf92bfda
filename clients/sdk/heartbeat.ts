// When to ping a silent socket. The deployer pays for each ping, so one is sent as late as is safe.
import type { FlatGame, Rules } from './types.ts';

export const DEFAULT_HEARTBEAT_MS = 60_000;
const PONG_WITHIN_MS = 5_000;

/** A player may wait for hours with a second on their chess clock, and must not ping several times a second meanwhile. */
const LEAST_CLOCK_MS = 10_000;

export interface Heartbeat {
  /** When to send the next ping, in epoch milliseconds. Any message from the server puts it off. */
  readonly pingAt: number;
  /** How long to wait for a reply before replacing the socket. */
  readonly replyMs: number;
}

/** The player is waiting for an opponent's move, which will start the player's own clock. */
export interface OpponentsTurn {
  readonly since: number;
  readonly turnMs: number;
}

/** How long the player's next turn will be. An inbox item has no `clocks`, so a full chess clock is assumed for it. */
export function ownTurnMs({ turnSeconds, clock }: Rules, clocks: FlatGame['clocks']): number {
  const clockMs = clocks?.you ?? (clock?.seconds ?? turnSeconds) * 1000;
  return Math.min(turnSeconds * 1000, Math.max(clockMs, LEAST_CLOCK_MS));
}

/**
 * A socket is pinged after `heartbeatMs` of silence. During an opponent's turn, a dead socket could cost the player their
 * own turn, so the ping and the wait for its reply must also fit into half of the turn clock. On a clock of 60 s, the ping
 * goes at 25 s and the socket is replaced at 30 s. A `heartbeatMs` other than the default scales those 25 s in proportion.
 */
export function nextHeartbeat(heardAt: number, heartbeatMs: number, turn?: OpponentsTurn): Heartbeat {
  const idle = { pingAt: heardAt + heartbeatMs, replyMs: Math.min(PONG_WITHIN_MS, heartbeatMs) };
  if (!turn) return idle;
  const replyMs = Math.min(PONG_WITHIN_MS, turn.turnMs / 4);
  const silenceMs = (turn.turnMs / 2 - replyMs) * (heartbeatMs / DEFAULT_HEARTBEAT_MS);
  return strictest([idle, { pingAt: Math.max(heardAt, turn.since) + silenceMs, replyMs }]);
}

/** The heartbeat that satisfies all of these. */
export const strictest = (heartbeats: readonly Heartbeat[]): Heartbeat => ({
  pingAt: Math.min(...heartbeats.map(({ pingAt }) => pingAt)),
  replyMs: Math.min(...heartbeats.map(({ replyMs }) => replyMs)),
});
