// The least that a server needs in order to call the server API.
import { setTimeout as sleep } from 'node:timers/promises';

export type ServerApi = <Answer>(method: string, path: string, sent?: { body: object; key: string }) => Promise<Answer>;

/** An error of the API, with the fields of its problem document. */
export type Refusal = Error & { readonly code?: string; readonly playerId?: string };

const ATTEMPTS = 5;
const RETRY_MS = 2_000;

/** `getToken` is asked for each call, because a knock-out can outlast a token. */
export function serverApi(staffUrl: string, getToken: () => string | Promise<string>): ServerApi {
  const attempt = async (...[method, path, sent]: Parameters<ServerApi>) => {
    const response = await fetch(new URL(`/admin/v1${path}`, staffUrl), {
      method,
      headers: {
        authorization: `Bearer ${await getToken()}`,
        ...(sent && { 'idempotency-key': encodeURIComponent(sent.key) }),
      },
      body: sent && JSON.stringify(sent.body),
    });
    return { status: response.status, answer: await response.json() };
  };

  // Every call here is a read or has a key, so it is safe to repeat.
  return async (method, path, sent) => {
    for (let failures = 0; ; await sleep(RETRY_MS)) {
      // A lost connection, or a page of HTML from a proxy, is treated as a failure of the server.
      const { status, answer } = await attempt(method, path, sent).catch((error) => ({
        status: 502,
        answer: { detail: error.message },
      }));
      if (status < 300) return answer;
      // Maintenance is waited out, however long it takes.
      if (answer.code === 'maintenance') continue;
      const isTransient = status >= 500 || status === 429 || answer.code === 'conflict';
      if (!isTransient || ++failures === ATTEMPTS)
        throw Object.assign(new Error(`${method} ${path} failed: ${answer.detail ?? status}`), answer);
    }
  };
}
