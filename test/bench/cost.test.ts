import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { startRelay } from '../../bench/cost/relay.ts';
import { loadOnClock, SkippingClock } from '../../bench/cost/skipping-clock.ts';
import { drawTurnTimes } from '../../bench/cost/turn-times.ts';
import { mean, median, quantile } from '../../bench/support/stats.ts';
import { listen, stopListening } from '../../local/listen.ts';

describe('turn times', () => {
  const options = { meanMs: 7_600, longestMs: 55_000, seed: 1 };

  it.each([1, 80, 5_000])('keep the mean and the cap over %i turns', (count) => {
    const times = drawTurnTimes(count, options);
    expect(times).toHaveLength(count);
    expect(mean(times)).toBeCloseTo(7_600, 3);
    expect(Math.min(...times)).toBeGreaterThan(0);
    expect(Math.max(...times)).toBeLessThanOrEqual(55_000);
  });

  it('are log-normal with a sigma of 1, up to the cap', () => {
    const times = drawTurnTimes(20_000, options);
    const sigmasAboveMedian = (fraction) => Math.log(quantile(times, fraction) / median(times));
    // A normal distribution has these shares below -1, 1 and 2 standard deviations.
    expect(sigmasAboveMedian(0.1587)).toBeCloseTo(-1, 1);
    expect(sigmasAboveMedian(0.8413)).toBeCloseTo(1, 1);
    expect(sigmasAboveMedian(0.9772)).toBeCloseTo(2, 1);
    expect(Math.max(...times)).toBe(55_000);
  });

  it('depend on the seed alone', () => {
    expect(drawTurnTimes(80, options)).toEqual(drawTurnTimes(80, options));
    expect(drawTurnTimes(80, { ...options, seed: 2 })).not.toEqual(drawTurnTimes(80, options));
  });

  it('refuse a mean that the cap makes impossible', () => {
    expect(() => drawTurnTimes(80, { ...options, meanMs: 55_000 })).toThrow('below 55000 ms');
  });
});

it('a module on a skipping clock sees its timers fire in order, each at its own time', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'skipping-clock-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const source = `
    const [start, HOUR] = [Date.now(), 3_600_000];
    export const hours = [];
    const note = () => hours.push(Math.round((Date.now() - start) / HOUR));
    setTimeout(note, 5 * HOUR);
    setTimeout(() => { note(); setTimeout(note, 2 * HOUR); }, HOUR);
    clearTimeout(setTimeout(note, 2 * HOUR));`;
  writeFileSync(join(folder, 'timers.js'), source);
  const clock = new SkippingClock();
  const { hours } = await loadOnClock(join(folder, 'timers.js'), clock);
  const skipHours = (count) => clock.skipTo(clock.now() + count * 3_600_000, async () => {});
  await skipHours(4);
  expect(hours).toEqual([1, 3]);
  await skipHours(4);
  expect(hours).toEqual([1, 3, 5]);
});

it('the relay tells bodies and socket frames from headers', async () => {
  const body = 'a body with\r\n\r\na blank line';
  const server = createServer((_request, response) => response.end(body));
  new WebSocketServer({ server }).on('connection', (socket) => socket.send('pushed'));
  const connections = [];
  server.on('connection', (connection) => connections.push(connection));
  const bytes = { headerBytes: 0, bodyBytes: 0, frameBytes: 0 };
  const relay = await startRelay(await listen(server), (kind, count) => {
    bytes[kind] += count;
  });
  onTestFinished(() => {
    relay.close();
    return stopListening(server, 0);
  });

  for (let count = 0; count < 4; count++) await (await fetch(relay.url)).text();
  await once(new WebSocket(relay.url), 'message');

  const sent = connections.reduce((sum, connection) => sum + connection.bytesWritten, 0);
  const [bodyBytes, frameBytes] = [4 * body.length, 2 + 'pushed'.length];
  expect(bytes).toEqual({ headerBytes: sent - bodyBytes - frameBytes, bodyBytes, frameBytes });
});
