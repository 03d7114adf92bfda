import { once } from 'node:events';
import { connect } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { MAX_RUNNING } from '../../local/concurrency.ts';
import { createHttpGateway } from '../../local/http-gateway.ts';
import { listen, stopListening } from '../../local/listen.ts';
import { MAX_PIPELINED } from '../../local/request-queues.ts';
import { LocalSocketGateway } from '../../local/socket-gateway.ts';
import { times } from '../support/api.ts';

const H2C = 'Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\n';
const WEBSOCKET = `Connection: Upgrade\r\nUpgrade: WebSocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${'A'.repeat(22)}==\r\n`;
const PADDING = `Padding: ${'x'.repeat(1024)}\r\n`;

const head = (line, headers = '') => `${line} HTTP/1.1\r\nHost: test\r\n${headers}\r\n`;
const reply = (body) => ({ statusCode: 200, headers: {}, body });
const echo = async ({ rawPath, body = '' }) => reply(`<${rawPath} ${Buffer.from(body, 'base64')}>`);
const accept = async () => ({ statusCode: 200 });

/** Both gateways, in front of stand-ins for the handlers. */
async function start({ api = echo, live = accept } = {}) {
  const server = createHttpGateway({ api, web: api });
  const sockets = new LocalSocketGateway();
  const management = await sockets.start();
  sockets.attach(server, live);
  const url = await listen(server);
  onTestFinished(() => Promise.all([stopListening(server, 0), sockets.close()]));
  const seen = { requests: 0 };
  server.on('request', () => seen.requests++);

  function open({ reads = true } = {}) {
    const socket = connect(new URL(url).port, '127.0.0.1').on('error', () => {});
    onTestFinished(() => void socket.destroy());
    let text = '';
    if (reads) socket.on('data', (data) => (text += data));
    return Object.assign(socket, { text: () => text, answers: () => text.match(/<.*?>/gs) ?? [] });
  }
  async function openWebSocket() {
    const socket = new WebSocket(`${url}/live`).on('error', () => {});
    onTestFinished(() => socket.terminate());
    await once(socket, 'open');
    return socket;
  }
  /** By its end, the server has had the chance to read whatever was sent before. */
  const roundTrip = () => fetch(`${management}/@connections/nobody`);
  return { server, url, management, seen, open, openWebSocket, roundTrip };
}

/** Wraps a handler so that its calls are counted, and none ends before `release`. */
function held(handler) {
  const work = { started: 0, running: 0, most: 0 };
  const released = new Promise((resolve) => (work.release = resolve));
  work.handler = async (event) => {
    work.started++;
    work.most = Math.max(work.most, ++work.running);
    await released;
    work.running--;
    return handler(event);
  };
  return work;
}

describe('an offer of HTTP/2', () => {
  const exchanges = [
    [head('GET /v1/a', H2C), '</v1/a >'],
    [`${head('POST /v1/b', `${H2C}Content-Length: 8\r\n`)}on\r\n\r\nce`, '</v1/b on\r\n\r\nce>'],
    [`${head('POST /v1/c', `${H2C}Transfer-Encoding: chunked\r\n`)}2\r\ntw\r\n1\r\no\r\n0\r\n\r\n`, '</v1/c two>'],
    [head('GET /v1/d'), '</v1/d >'],
    [`${head('POST /v1/e', `${H2C}Expect: 100-continue\r\nContent-Length: 1\r\n`)}x`, '</v1/e x>'],
  ];
  const [requests, answers] = [0, 1].map((side) => exchanges.map((exchange) => exchange[side]));

  it('is ignored in one request after another', async () => {
    const client = (await start()).open();
    for (const [request, answer] of exchanges) {
      client.write(request);
      await expect.poll(() => client.answers().at(-1)).toBe(answer);
    }
  });

  it('is ignored in pipelined requests, and leaves no listeners behind', async () => {
    const { server, open } = await start();
    const accepted = new Promise((resolve) => server.once('request', (request) => resolve(request.socket)));
    const warnings = [];
    const warned = (warning) => warnings.push(warning.message);
    process.on('warning', warned);
    onTestFinished(() => void process.off('warning', warned));
    const client = open();
    client.write(requests.join('').repeat(200));
    await expect.poll(client.answers).toEqual(Array(200).fill(answers).flat());
    expect([(await accepted).remoteAddress, warnings]).toEqual(['127.0.0.1', []]);
  });

  it('is ignored in requests that come a byte at a time', async () => {
    const { open, roundTrip } = await start();
    const client = open().setNoDelay();
    for (const byte of requests.slice(1, 4).join('')) {
      client.write(byte);
      await roundTrip();
    }
    await expect.poll(client.answers).toEqual(answers.slice(1, 4));
  });

  it('may be followed by a real WebSocket upgrade', async () => {
    const client = (await start()).open();
    client.write(requests[0] + head('GET /live', WEBSOCKET));
    await expect.poll(client.text).toMatch(/^HTTP\/1.1 200 .*<\/v1\/a >HTTP\/1.1 101 /s);
  });
});

describe('HTTP work in flight', () => {
  it('is one request for a connection, and the rest are read and answered in turn', async () => {
    const work = held(echo);
    const { open, seen, roundTrip } = await start({ api: work.handler });
    const client = open();
    const paths = Array.from({ length: 3000 }, (_, index) => `/v1/${index}`);
    client.write(paths.map((path) => head(`GET ${path}`, PADDING)).join(''));
    await expect.poll(() => work.started).toBeGreaterThan(0);
    await roundTrip();
    expect(work.started).toBe(1);
    // Node reads 64 KB at a time, and the rest must stay with the operating system.
    expect(seen.requests).toBeLessThanOrEqual(65);
    work.release();
    await expect.poll(client.answers).toEqual(paths.map((path) => `<${path} >`));
    expect(work.most).toBe(1);
  });

  it('is bounded for pipelined requests over all connections, by closing one that adds more', async () => {
    const work = held(echo);
    const { open, seen } = await start({ api: work.handler });
    const each = 1000;
    const requests = head('GET /v1/a').repeat(each + 1);
    const clients = [];
    while (clients.length < MAX_PIPELINED / each) {
      clients.push(open());
      clients.at(-1).write(requests);
      await expect.poll(() => seen.requests).toBe(clients.length * (each + 1));
    }
    const extra = open();
    extra.write(requests);
    await expect.poll(() => extra.closed).toBe(true);
    work.release();
    await expect.poll(() => clients.map((client) => client.answers().length)).toEqual(clients.map(() => each + 1));
    const later = open();
    later.write(requests);
    await expect.poll(() => later.answers().length).toBe(each + 1);
  });

  it('is bounded over 500 connections, all of which are served', async () => {
    const work = held(echo);
    const { url, seen, roundTrip } = await start({ api: work.handler });
    const statuses = times(500, async () => (await fetch(`${url}/v1/a`)).status);
    await expect.poll(() => seen.requests).toBe(500);
    await roundTrip();
    work.release();
    expect([await statuses, work.most]).toEqual([Array(500).fill(200), MAX_RUNNING]);
  });

  it.each([
    ['plain', ''],
    ['h2c', H2C],
  ])('stops for a %s client that does not read, which does not hold up closing', async (_title, offer) => {
    let started = 0;
    // More than the operating system will take for a socket.
    const api = async () => reply(++started === 1 ? 'x'.repeat(64 * 1024 * 1024) : '');
    const { server, open, roundTrip } = await start({ api });
    open({ reads: false }).write(head('GET /v1/a') + head('GET /v1/a', offer).repeat(100));
    await expect.poll(() => started).toBeGreaterThan(0);
    await roundTrip();
    await stopListening(server, 0);
    expect(started).toBe(1);
  });

  it('takes no place for a client that is slow to send', async () => {
    const { url, open, seen } = await start();
    for (let client = 0; client < MAX_RUNNING; client++) {
      open().write(head('POST /v1/a', 'Content-Length: 9\r\n'));
    }
    await expect.poll(() => seen.requests).toBe(MAX_RUNNING);
    expect((await fetch(`${url}/v1/a`)).status).toBe(200);
  });
});

describe('WebSocket work in flight', () => {
  const onMessages = (handler) => (event) => (event.requestContext.eventType === 'MESSAGE' ? handler(event) : accept());

  it('is one message for a socket, and the rest are handled in turn', async () => {
    const bodies = [];
    const work = held(({ body }) => bodies.push(body) && accept());
    const { openWebSocket, roundTrip } = await start({ live: onMessages(work.handler) });
    const socket = await openWebSocket();
    const sent = Array.from({ length: 3000 }, (_, index) => String(index).padEnd(100));
    for (const body of sent) socket.send(body);
    await expect.poll(() => work.started).toBeGreaterThan(0);
    await roundTrip();
    work.release();
    await expect.poll(() => bodies).toEqual(sent);
    expect(work.most).toBe(1);
  });

  it('is bounded over all sockets', async () => {
    const work = held(accept);
    const { openWebSocket, roundTrip } = await start({ live: onMessages(work.handler) });
    for (const socket of await times(200, openWebSocket)) socket.send('{}');
    await expect.poll(() => work.started).toBeGreaterThanOrEqual(MAX_RUNNING);
    await roundTrip();
    work.release();
    await expect.poll(() => work.started).toBe(200);
    expect(work.most).toBe(MAX_RUNNING);
  });

  it('ends for a socket that does not read its pushes, and not for one that does', async () => {
    const ids = [];
    const live = ({ requestContext }) => ids.push(requestContext.connectionId) && accept();
    const { openWebSocket, management } = await start({ live });
    (await openWebSocket()).pause();
    await openWebSocket();
    const push = async (id) =>
      (await fetch(`${management}/@connections/${id}`, { method: 'POST', body: 'x'.repeat(100_000) })).status;
    let statuses = [200, 200];
    for (let pushes = 0; pushes < 500 && statuses[0] === 200; pushes++)
      statuses = [await push(ids[0]), await push(ids[1])];
    expect(statuses).toEqual([410, 200]);
  });
});
