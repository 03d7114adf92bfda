// The real server with its default limits, on empty tables and a clock that moves only when told to.
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { EVENT_TYPES } from '../../functions/contract/events.ts';
import { DEFAULT_RATE_LIMITS } from '../../functions/contract/limits.ts';
import { toConfig } from '../../functions/platform/config.ts';
import { startDatabase } from '../../local/database.ts';
import { type ServerOptions, startServer } from '../../local/server.ts';
import type { Quantities } from '../cost/prices.ts';
import { PATIENT } from '../crowd/rig/rig.ts';
import { meter, total, type Usage } from '../support/capacity.ts';
import { startProxy } from '../support/proxy.ts';
import { Player } from './player.ts';

const SOCKETS_PER_PLAYER = 8;

export type World = Awaited<ReturnType<typeof openWorld>>;

export async function openWorld() {
  const database = await startDatabase();
  const proxy = await startProxy(database.url);
  const usages: Usage[] = [];
  proxy.intercept = meter(usages);
  // It starts at the top of an hour, so that an hour of play has one hour's allowances.
  const clock = { time: Date.parse('2026-06-03T12:00:00Z') };
  const counts = { requests: 0, pushes: 0, bytes: 0 };
  const events: string[] = [];
  const options: ServerOptions = {
    dynamodbUrl: proxy.url,
    // The local server's defaults include an arena every hour.
    config: toConfig({}, { whole: 'The options', strict: true, isLocal: true }),
    scheduled: false,
    timeouts: PATIENT,
    now: () => clock.time,
    events: { types: EVENT_TYPES, target: (event) => void events.push(event['detail-type']) },
  };
  const server = await startServer(options);
  // Honest players come from many addresses, which loopback cannot show. So they sign up where nothing counts addresses.
  const elsewhere = await startServer({ ...options, rateLimits: { ...DEFAULT_RATE_LIMITS, signUps: 0 } });
  await server.sweep();
  const sockets: WebSocket[] = [];

  function onAnswer(bytes: number): void {
    counts.requests++;
    counts.bytes += bytes;
  }

  /** Opens as many sockets as a player may have, and counts what they are pushed. */
  async function listen(player: Player): Promise<void> {
    for (let opened = 0; opened < SOCKETS_PER_PLAYER; opened++) {
      const socket = new WebSocket((await player.must<{ url: string }>('POST', '/socket-tickets')).url);
      await once(socket, 'open');
      socket.send('{"type":"hello"}');
      await once(socket, 'message');
      socket.on('message', (data: Buffer) => {
        counts.pushes++;
        counts.bytes += data.length;
      });
      sockets.push(socket);
    }
  }

  /** A pong comes after every push that was sent before it. */
  const pushesArrived = () =>
    Promise.all(
      sockets
        .filter((socket) => socket.readyState === WebSocket.OPEN)
        .map((socket) => {
          socket.ping();
          return Promise.race([once(socket, 'pong'), once(socket, 'close')]);
        }),
    );

  async function billFor(work: () => Promise<unknown>): Promise<Quantities> {
    await pushesArrived();
    usages.length = 0;
    Object.assign(counts, { requests: 0, pushes: 0, bytes: 0 });
    await work();
    await pushesArrived();
    return {
      'HTTP API requests': counts.requests,
      'Lambda requests': counts.requests,
      'WebSocket messages': counts.pushes,
      'DynamoDB read units': total(usages, 'read'),
      'DynamoDB write units': total(usages, 'write') + total(usages, 'index'),
      'bytes out': counts.bytes,
    };
  }

  return {
    clock,
    listen,
    billFor,
    /** An account from the selfish player's one address. */
    account: () => Player.signUp(server.url, server.url, onAnswer),
    honestPlayer: () => Player.signUp(elsewhere.url, server.url, onAnswer),
    async countEvents(type: string): Promise<number> {
      await server.follow();
      return events.splice(0).filter((it) => it === type).length;
    },
    async close(): Promise<void> {
      for (const socket of sockets) socket.terminate();
      for (const part of [server, elsewhere, proxy, database]) await part.close();
    },
  };
}
