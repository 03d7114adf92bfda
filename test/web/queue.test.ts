import { expect, it, vi } from 'vitest';
import { ADA, openTab, problem } from './support.ts';

/** Starts a search on a server where nobody else comes. `server.isCut` loses every request. */
async function startSearch() {
  const server = { isCut: false, isWaiting: false, searches: 0 };
  function answer({ method, url }) {
    if (server.isCut) throw new TypeError('Failed to fetch');
    if (url.endsWith('/me')) return Response.json(ADA.player);
    const wasWaiting = server.isWaiting;
    if (method !== 'GET') server.isWaiting = method === 'POST';
    if (method === 'POST' && !wasWaiting) server.searches++;
    if (method === 'DELETE' && wasWaiting) return new Response(null, { status: 204 });
    const deadline = new Date(Date.now() + 120_000).toISOString();
    const wait = { id: 'w', mode: 'duel', status: 'waiting', version: 1, shots: [], deadline };
    return server.isWaiting ? Response.json(wait) : problem(404, 'not-found');
  }
  const tab = await openTab({ stored: { 'battleship:credentials': ADA }, answer });
  const left = new AbortController();
  tab.search({}, left.signal).catch(() => {});
  await vi.advanceTimersByTimeAsync(100);
  expect(server.isWaiting).toBe(true);
  return { tab, server, left };
}

it('a search that is cancelled with no connection leaves the queue once there is one', async () => {
  const { server, left } = await startSearch();
  server.isCut = true;
  left.abort();
  await vi.advanceTimersByTimeAsync(30_000);
  server.isCut = false;
  await vi.advanceTimersByTimeAsync(2_000);
  expect(server.isWaiting).toBe(false);
});

it('closing the page leaves the queue, and a page that comes back searches again', async () => {
  const { tab, server } = await startSearch();
  tab.close();
  await vi.advanceTimersByTimeAsync(1);
  expect(server.isWaiting).toBe(false);
  await vi.advanceTimersByTimeAsync(3_000);
  expect(server).toMatchObject({ isWaiting: true, searches: 2 });
});

it('an action that found no connection says so, even after the connection is back', async () => {
  const { tab, server } = await startSearch();
  server.isCut = true;
  tab.client.account.rename('Eve').catch(tab.report);
  await vi.advanceTimersByTimeAsync(5_000);
  server.isCut = false;
  await vi.advanceTimersByTimeAsync(30_000);
  expect([tab.online.value, tab.notice.value]).toEqual([true, expect.stringContaining('may not have worked')]);
});
