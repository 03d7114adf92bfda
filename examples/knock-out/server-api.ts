// The least that a server needs in order to call the server API.
import { setTimeout as sleep } from 'node:timers/promises';

export type ServerApi = <Answer>(method: string, path: string, sent?: { body: object; key: string }) => Promise<Answer>;

const ATTEMPTS = 5;

/** `getToken` is asked for each call, because a knock-out can outlast a token. */
export function serverApi(staffUrl: string, getToken: () => string | Promise<string>): ServerApi {
  return async (method, path, sent) => {
    for (let failures = 0; ; ) {
      const response = await fetch(`${staffUrl}/admin/v1${path}`, {
        method,
        headers: { authorization: `Bearer ${await getToken()}`, ...(sent && { 'idempotency-key': sent.key }) },
        body: sent && JSON.stringify(sent.body),
      });
      const answer = await response.json();
      if (response.ok) return answer;
      // Maintenance is waited out, however long it takes. Every call here is a read or has a key, so it is safe to repeat.
      const isPassing = response.status >= 500 || response.status === 429 || answer.code === 'conflict';
      if (answer.code !== 'maintenance' && (!isPassing || ++failures === ATTEMPTS))
        throw new Error(`${method} ${path} failed: ${answer.detail ?? answer.message}`);
      await sleep(Math.min(10, Number(response.headers.get('retry-after') ?? 1)) * 1000);
    }
  };
}
