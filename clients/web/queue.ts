// A search for a stranger, which leaves the queue however it ends. A player who stayed in it would be paired, and be a no-show.
import { sleep } from '../sdk/calls.ts';
import { type Duel, isError, type Wish } from '../sdk/index.ts';
import { announce } from './notices.ts';
import { API_REVISION, client, isWorthRetrying } from './server.ts';

const RETRY_MS = 1_000;

/** The SDK tries to leave for only a few seconds. This goes on until the server has answered, or the wait has run out. */
async function leaveQueue(wait: Duel): Promise<void> {
  while (wait.deadline && client.now() < Date.parse(wait.deadline)) {
    try {
      return await client.deleteGame(wait, { retries: 0 });
    } catch (error) {
      if (isError(error, 'already-started'))
        announce('An opponent came before you had left. Your duel is on the home screen.');
      if (!isWorthRetrying(error)) return;
      await sleep(RETRY_MS);
    }
  }
}

/** Only a request with `keepalive` outlives its page, so this one cannot go through the SDK. */
function leaveQueueOnClosing({ id }: Duel): void {
  const headers = { authorization: `Bearer ${client.token}`, 'api-revision': `${API_REVISION}` };
  fetch(`/v1/games/${id}`, { method: 'DELETE', headers, keepalive: true }).catch(() => {});
}

export async function search(wish: Wish, left: AbortSignal): Promise<Duel> {
  let wait: Duel | undefined;
  const ended = new AbortController();
  addEventListener('pagehide', () => wait && leaveQueueOnClosing(wait), { signal: ended.signal });
  try {
    return await client.findOpponent(wish, { signal: left, onWaiting: (game) => (wait = game) });
  } catch (error) {
    // After a reload, this search can be given the old page's wait just before that page cancels it.
    if (wait && isError(error, 'not-found')) return search(wish, left);
    if (wait) void leaveQueue(wait);
    throw error;
  } finally {
    ended.abort();
  }
}
