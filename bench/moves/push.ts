import { once } from 'node:events';
import { WebSocket } from 'ws';
import { toPoint } from '../../functions/engine/index.ts';
import { spawnServe } from '../support/process.ts';
import { progress } from '../support/report.ts';
import { interleave, median, timed } from '../support/stats.ts';
import type { Figure } from './figure.ts';
import { httpPlayer } from './http-player.ts';

const FLEET = [5, 4, 3, 3, 2].map((length, index) => ({ row: 5 + index, col: 0, length, horizontal: true }));

/** Plays 40 shots of a duel. Times each to the opponent's push or, with no socket open, to its own answer. */
async function duel(url: string, pushed: boolean): Promise<number> {
  const [host, guest] = [await httpPlayer(url), await httpPlayer(url)];
  const { invite } = await host('/games', { mode: 'duel', opponent: 'friend' });
  const { id, first } = await guest('/games/join', { invite });
  const [shooter, opponent] = first === 'you' ? [guest, host] : [host, guest];
  for (const player of [host, guest]) {
    await player(`/games/${id}/fleet`, { ships: FLEET }, 'PUT');
    await player(`/games/${id}/start`);
  }
  const socket = pushed ? new WebSocket((await opponent('/socket-tickets')).url) : undefined;
  if (socket) {
    await once(socket, 'open');
    socket.send('{"type":"hello"}');
    await once(socket, 'message');
  }

  const latencies: number[] = [];
  for (let square = 0; square < 40; square++) {
    const fire = (player: typeof host) => [
      socket && once(socket, 'message'),
      player(`/games/${id}/shots`, toPoint(square)),
    ];
    let events: unknown[] = [];
    latencies.push(
      await timed(async () => {
        events = fire(shooter);
        await (events[0] ?? events[1]);
      }),
    );
    await Promise.all(events);
    await Promise.all(fire(opponent));
  }
  socket?.terminate();
  return median(latencies);
}

export async function comparePushWithShot(dynamodbUrl: string): Promise<Figure[]> {
  progress('Pushes');
  const server = await spawnServe('--dynamodb', dynamodbUrl, '--no-rate-limits');
  const [ours = [], theirs = []] = await interleave(15, [() => duel(server.url, true), () => duel(server.url, false)]);
  await server.stop();
  return [
    { name: "opponent's move to push", beside: 'a duel shot with no socket', unit: 'ms', ours, theirs, target: 2 },
  ];
}
