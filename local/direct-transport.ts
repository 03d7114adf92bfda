import { EventEmitter } from 'node:events';
import type { Server } from 'node:http';

interface SdkRequest {
  readonly method: string;
  readonly path: string;
  readonly headers: Record<string, string>;
  readonly body: string | Uint8Array;
}

/** dynalite wants a signature but never checks it, and working out a real one takes over an eighth of a shot's time. */
const PLACEHOLDER_SIGNATURE = {
  authorization:
    'AWS4-HMAC-SHA256 Credential=local/19700101/us-east-1/dynamodb/aws4_request, SignedHeaders=host, Signature=0',
  'x-amz-date': '19700101T000000Z',
};

/** These steps of the SDK only log, sign, or add headers that dynalite ignores. If the SDK renames one, it just runs again. */
export const NEEDLESS_MIDDLEWARE = [
  'loggerMiddleware',
  'contentLengthMiddleware',
  'getUserAgentMiddleware',
  'hostHeaderMiddleware',
  'recursionDetectionMiddleware',
  'httpAuthSchemeMiddleware',
  'httpSigningMiddleware',
];

/** Hands the SDK's requests to dynalite's listener in this process, which spares each call a trip through a socket. */
export function directTransport(dynalite: Server) {
  const handle = ({ method, path, headers, body }: SdkRequest, { abortSignal }: { abortSignal?: AbortSignal } = {}) =>
    new Promise((resolve) => {
      abortSignal?.throwIfAborted();
      const request = Object.assign(new EventEmitter(), {
        method,
        url: path,
        headers: { ...headers, ...PLACEHOLDER_SIGNATURE },
      });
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
