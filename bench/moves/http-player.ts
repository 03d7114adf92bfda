import { Agent, request } from 'node:http';
import type { Wire } from '../support/proxy.ts';

const agent = new Agent({ keepAlive: true, timeout: 4_000 });

/** A lean HTTP client: the load generator shares its cores with the servers that it measures. */
export async function httpPlayer(url: string) {
  const { hostname, port } = new URL(url);
  const headers: Record<string, string> = { 'content-type': 'application/json' };
  const call = (path: string, body: object = {}, method = 'POST') =>
    new Promise<Wire>((resolve, reject) => {
      const outgoing = request({ hostname, port, path: `/v1${path}`, method, headers, agent }, (response) => {
        let text = '';
        response.setEncoding('utf8').on('data', (chunk) => {
          text += chunk;
        });
        response.on('end', () => (response.statusCode! < 300 ? resolve(JSON.parse(text)) : reject(new Error(text))));
      });
      outgoing.on('error', reject).end(JSON.stringify(body));
    });
  headers.authorization = `Bearer ${(await call('/players', { name: 'Ada' })).token}`;
  return call;
}
