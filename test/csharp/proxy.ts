// A proxy between a client and the server, which can lose, cut and change what passes.
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { listen, stopListening } from '../../local/listen.ts';

/** `onAnswer` may change a body, and returns `lose` to drop it. `onPush` returns the messages to send, or `cut`. */
export async function startMeddling(target, { onAnswer, onPush }) {
  const server = createServer(async (request, response) => {
    const { connection: _hop, 'content-length': _length, expect: _wait, ...headers } = request.headers;
    const body = (await text(request)) || undefined;
    const answer = await fetch(target + request.url, { method: request.method, headers, body }).catch(() => undefined);
    const json = await answer?.json().catch(() => undefined);
    if (!answer || onAnswer(request, json) === 'lose') return response.destroy();
    const kept = [...answer.headers].filter(([name]) => ['date', 'etag', 'retry-after'].includes(name));
    response.writeHead(answer.status, kept.flat()).end(JSON.stringify(json));
  });

  const sockets = new WebSocketServer({ server }).on('connection', (near, { url }) => {
    const far = new WebSocket(target.replace('http', 'ws') + url);
    const opened = new Promise((resolve) => far.on('open', resolve));
    near.on('message', (data) => opened.then(() => far.send(String(data))));
    far.on('message', (data) => {
      const messages = onPush(JSON.parse(data));
      if (messages === 'cut') near.terminate();
      else for (const message of messages) near.send(JSON.stringify(message));
    });
    near.on('close', () => far.terminate()).on('error', () => {});
    far.on('close', () => near.terminate()).on('error', () => {});
  });
  onTestFinished(() => {
    for (const socket of sockets.clients) socket.terminate();
    return stopListening(server, 0);
  });
  return listen(server);
}
