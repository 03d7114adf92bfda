import { expect, it, vi } from 'vitest';
import { warmUpFor } from '../../clients/web/current-search.ts';
import { ADA, openTab, problem } from './support.ts';

const [QUICK, SALVO] = [
  { id: 'quick', rules: { clock: { seconds: 90, increment: 2 } } },
  { id: 'salvo', rules: {} },
];

it('the warm-up is never a live duel, which would make the player absent', () => {
  expect(warmUpFor({ ruleSet: 'quick' }, [QUICK, SALVO]).ruleSet).toBe('salvo');
  expect(warmUpFor({ ruleSet: 'quick' }, [QUICK])).toBeUndefined();
});

/** Searches, and then plays the computer. Each wait runs out after a minute. */
async function warmUp() {
  const server = { waits: new Map(), isCancelled: false };
  async function answer(request) {
    if (request.url.endsWith('/me')) return Response.json(ADA.player);
    if (request.method === 'DELETE') server.isCancelled = true;
    const duel = { mode: 'duel', version: 1, shots: [] };
    if (request.method === 'POST' && (await request.json()).opponent === 'computer')
      return Response.json({ ...duel, id: 'warm-up' });
    if (server.isCancelled) return problem(404, 'not-found');
    const id = request.headers.get('idempotency-key') ?? request.url.split('/').at(-1);
    if (!server.waits.has(id)) server.waits.set(id, Date.now() + 60_000);
    const isOver = Date.now() >= server.waits.get(id);
    return Response.json({
      ...duel,
      id,
      deadline: new Date(server.waits.get(id)).toISOString(),
      ...(isOver ? { status: 'finished', version: 2 } : { status: 'waiting' }),
    });
  }
  const tab = await openTab({ stored: { 'battleship:credentials': ADA }, answer });
  void tab.beginSearch({});
  await tab.warmUp({ mode: 'duel', opponent: 'computer' });
  await vi.advanceTimersByTimeAsync(100);
  return { tab, server };
}

it('the search goes on behind the computer, through five waits, and then says that it has stopped', async () => {
  const { tab, server } = await warmUp();
  expect(tab.address.value).toEqual({ name: 'game', argument: 'warm-up' });
  await vi.advanceTimersByTimeAsync(20 * 60_000);
  expect([server.waits.size, tab.currentSearch.value, tab.notice.value]).toEqual([
    5,
    undefined,
    'The search has stopped. Nobody came.',
  ]);
});

it('leaving the warm-up leaves the queue, and says so', async () => {
  const { tab, server } = await warmUp();
  tab.go('#/ladder');
  await vi.advanceTimersByTimeAsync(100);
  expect([server.isCancelled, tab.notice.value]).toEqual([true, 'The search has stopped.']);
});

it('a player who has left before the computer is ready is not pulled into its game', async () => {
  const { tab } = await warmUp();
  tab.go('#/rated');
  const creating = tab.warmUp({ mode: 'duel', opponent: 'computer' });
  tab.go('#/ladder');
  await creating;
  expect(tab.address.value.name).toBe('ladder');
});
