import { EventEmitter } from 'node:events';
import type { Server } from 'node:http';

interface SdkRequest {
  readonly method: string;
  readonly path: string;
  readonly headers: Record<string, string>;
  readonly body: string | Uint8Array;
}

/** Hands the SDK's requests to dynalite's listener in this process, which spares each call a trip through a socket. */
export function directTransport(dynalite: Server) {
  const handle = ({ method, path, headers, body }: SdkRequest, { abortSignal }: { abortSignal?: AbortSignal } = {}) =>
    new Promise((resolve) => {
      abortSignal?.throwIfAborted();
      const request = Object.assign(new EventEmitter(), { method, url: path, headers });
      const replyHeaders: Record<string, string> = {};
      const reply = {
        statusCode: 200,
        setHeader: (name: string, value: unknown) =>
          Object.assign(replyHeaders, { [name.toLowerCase()]: String(value) }),
        end: (text = '') =>
          resolve({ response: { statusCode: reply.statusCode, headers: replyHeaders, body: Buffer.from(text) } }),
      };
      dynalite.emit('request', request, reply);
      request.emit('data', typeof body === 'string' ? Buffer.from(body) : Buffer.concat([body]));
      request.emit('end');
    });
  return { handle, updateHttpClientConfig() {}, httpHandlerConfigs: () => ({}) };
}
