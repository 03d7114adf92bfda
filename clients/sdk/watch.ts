// The loop behind every watch: it takes pushes, and fetches whenever one could have been missed.
import { msUntil } from './calls.ts';
import { isError } from './error.ts';
import type { Feed } from './feed.ts';
import { DEFAULT_HEARTBEAT_MS, nextHeartbeat, type OpponentsTurn, ownTurnMs } from './heartbeat.ts';
import type { FlatGame } from './types.ts';

/** `live`: changes are pushed. `polling`: they are fetched. `offline`: the server is out of reach. */
export type Connection = 'live' | 'polling' | 'offline';

export interface WatchOptions {
  /** Ends the watch. */
  readonly signal?: AbortSignal;
  readonly onConnection?: (connection: Connection) => void;
  /** The time between fetches while there is no socket. Default 2,000 for a game, and 15,000 for the inbox. */
  readonly pollMs?: number;
  /**
   * How long the socket may be silent before a ping, and the game before a fetch in case a push was lost. Default 60,000.
   * On a short turn clock the ping comes sooner during the opponent's turn, and this option scales that time too.
   */
  readonly heartbeatMs?: number;
}

type Timed = Pick<FlatGame, 'deadline' | 'rules' | 'clocks'>;

/** What a watch follows: one game, or the inbox. */
export interface Subject<Value> {
  readonly pollMs: number;
  /** However short the clocks are, a watch with a socket does not fetch more often than this just in case. */
  readonly leastQuietMs: number;
  /** True if the caller has a version to show already, so that the first fetch only looks for a newer one. */
  readonly startsKnown: boolean;
  needsSocket(): boolean;
  fetch(): Promise<void>;
  /**
   * Takes a game from a push or from a call's answer. Returns true if the subject is now up to date, which delays the
   * next fetch.
   */
  offer(game: FlatGame): boolean;
  /** The value, if it has changed since it was last taken. */
  take(): Value | undefined;
  /** Its unfinished games, each with whether the opponent's next move would give the player the turn. */
  clocks(): (Timed & { readonly awaitsOpponent: boolean })[];
}

export interface WatchSource {
  readonly feed: Feed;
  /** The server's time. */
  now(): number;
}

const DEADLINE_SLACK_MS = 250;
const LONGEST_WAIT_FOR_SOCKET_MS = 2_000;

export async function* runWatch<Value>(
  { feed, now }: WatchSource,
  subject: Subject<Value>,
  { signal, onConnection, pollMs = subject.pollMs, heartbeatMs = DEFAULT_HEARTBEAT_MS }: WatchOptions,
): AsyncGenerator<Value, void> {
  /** Set while a fetch is owed whatever the usual schedule says: at the start, and when a push may have been missed. */
  let fetchOwedAt: number | undefined = 0;
  let fetchedAt = 0;
  let changedAt = 0;
  let opponentsTurn: OpponentsTurn | undefined;
  let connection: Connection | undefined;
  let wake = () => {};

  const shortestAwaitedTurnMs = () =>
    Math.min(
      ...subject
        .clocks()
        .flatMap(({ rules, clocks, awaitsOpponent }) => (rules && awaitsOpponent ? ownTurnMs(rules, clocks) : [])),
    );

  function noteChange(): void {
    const turnMs = shortestAwaitedTurnMs();
    opponentsTurn = Number.isFinite(turnMs) ? { since: opponentsTurn?.since ?? Date.now(), turnMs } : undefined;
    wake();
  }

  /** An error with status 200 comes from a network's sign-in page, so it is treated as a lost connection. */
  async function fetchNow(): Promise<void> {
    fetchOwedAt = undefined;
    fetchedAt = Date.now();
    const isReachable = await subject.fetch().then(
      () => true,
      (error) =>
        signal?.aborted || (isError(error) && (error.retryable || error.status === 200))
          ? false
          : Promise.reject(error),
    );
    noteChange();
    feed.updateSocket();
    report(isReachable ? (feed.socketId && subject.needsSocket() ? 'live' : 'polling') : 'offline');
  }

  function report(state: Connection): void {
    if (state !== connection && !signal?.aborted) onConnection?.(state);
    connection = state;
  }

  /**
   * The watch fetches at the deadline and polls after it. A fetch ends an overdue game at once, while the server left
   * alone can take minutes.
   */
  function nextFetchAt(): number {
    if (fetchOwedAt !== undefined) return fetchOwedAt;
    const soonest = Math.min(...subject.clocks().flatMap(({ deadline }) => (deadline ? Date.parse(deadline) : [])));
    const deadline = soonest + DEADLINE_SLACK_MS - (now() - Date.now());
    if (fetchedAt >= deadline) return fetchedAt + pollMs;
    // The watch stays quiet for half a turn at most, so that after a lost push the player still has time to move.
    const quietMs = Math.min(heartbeatMs, Math.max(subject.leastQuietMs, shortestAwaitedTurnMs() / 2));
    return Math.min(deadline, connection === 'live' ? Math.max(fetchedAt, changedAt) + quietMs : fetchedAt + pollMs);
  }

  noteChange();
  const stopListening = feed.listen({
    needsSocket: () => subject.needsSocket(),
    heartbeat: (heardAt) => nextHeartbeat(heardAt, heartbeatMs, opponentsTurn),
    onGame(game) {
      if (subject.offer(game)) changedAt = Date.now();
      noteChange();
    },
    onGap() {
      fetchOwedAt = 0;
      wake();
    },
  });
  // An abort stops the listening at once, even while the loop's consumer is busy, so that the socket does not stay
  // open.
  const onAbort = () => {
    stopListening();
    wake();
  };
  signal?.addEventListener('abort', onAbort);
  try {
    // The watch fetches when the socket is ready. An earlier fetch is only worth its cost if the socket is slow.
    if (subject.startsKnown && subject.needsSocket() && feed.isConnecting) {
      fetchOwedAt = Date.now() + Math.min(pollMs, LONGEST_WAIT_FOR_SOCKET_MS);
      report('polling');
    }
    while (!signal?.aborted) {
      const value = subject.take();
      if (value) {
        yield value;
      } else if (Date.now() >= nextFetchAt()) {
        await fetchNow();
      } else {
        let timer: ReturnType<typeof setTimeout> | undefined;
        await new Promise<void>((resolve) => {
          wake = resolve;
          timer = setTimeout(resolve, msUntil(nextFetchAt()));
        });
        clearTimeout(timer);
      }
    }
  } finally {
    signal?.removeEventListener('abort', onAbort);
    stopListening();
  }
}
