import { expect, it, vi } from 'vitest';
import { ADA, openTab, problem } from './support.ts';

// The key and the shape that released versions of the web game stored.
const STORAGE_KEY = 'battleship:orders:ada';
const fired = (fields?) => ({
  shotsBefore: 3,
  squares: [{ row: 1, col: 2 }],
  fired: { key: 'the-key', at: Date.now(), isSalvo: false },
  ...fields,
});

const landed = () => Response.json({ result: 'miss', game: { id: 'g1', status: 'finished' } });
const unavailable = () => problem(503, 'unavailable');

/** The server gives these answers to shots in turn, and then repeats the last. */
async function tabWith(answers, pending = {}) {
  const shots = [];
  async function answer(request) {
    if (request.method !== 'POST') return problem(404, 'not-found');
    const [key, shotsBefore] = ['idempotency-key', 'shots-before'].map((name) => request.headers.get(name));
    shots.push({ key, shotsBefore, ...(await request.json()) });
    return (answers[shots.length - 1] ?? answers.at(-1))();
  }
  return { shots, ...(await openTab({ stored: { 'battleship:credentials': ADA, [STORAGE_KEY]: pending }, answer })) };
}

const SENT = { key: 'the-key', shotsBefore: '3', row: 1, col: 2 };

it('a shot is stored, and sent with the same key until it lands', async () => {
  const tab = await tabWith([unavailable, unavailable, landed]);
  const shot = fired();
  tab.setPendingShot('g1', shot);
  expect(tab.read(STORAGE_KEY)).toEqual({ g1: shot });
  await vi.advanceTimersByTimeAsync(10_000);
  expect([tab.shots, tab.read(STORAGE_KEY), tab.notice.value]).toEqual([[SENT, SENT, SENT], {}, undefined]);
});

it('a shot that a reload cut short is sent at once, and squares that were only aimed at are kept', async () => {
  const aimed = fired({ fired: undefined });
  const tab = await tabWith([landed], { g1: fired(), g2: aimed });
  await vi.advanceTimersByTimeAsync(100);
  expect([tab.shots, tab.pendingShots.value]).toEqual([[SENT], { g2: aimed }]);
});

it('a shot that is over five minutes old is not sent, and the player is told', async () => {
  const old = fired();
  old.fired.at -= 301_000;
  const tab = await tabWith([landed], { g1: old });
  await vi.advanceTimersByTimeAsync(100);
  expect([tab.shots, tab.read(STORAGE_KEY), tab.notice.value]).toEqual([[], {}, expect.stringMatching(/^Gave up/)]);
});

it('a refused shot is not sent again, and the reason stays on show', async () => {
  const tab = await tabWith([() => problem(409, 'not-your-turn')], { g1: fired() });
  await vi.advanceTimersByTimeAsync(60_000);
  expect([tab.shots, tab.notice.value]).toEqual([[SENT], expect.stringContaining('That turn had passed.')]);
});

it('giving up a salvo stops the retries, and keeps its squares aimed', async () => {
  const salvo = fired();
  salvo.fired.isSalvo = true;
  const tab = await tabWith([unavailable], { g1: salvo });
  await vi.advanceTimersByTimeAsync(100);
  tab.giveUp('g1', salvo);
  await vi.advanceTimersByTimeAsync(10_000);
  expect([tab.shots.length, tab.read(STORAGE_KEY)]).toEqual([1, { g1: { shotsBefore: 3, squares: salvo.squares } }]);
});

it("another tab's shot is taken over after three seconds", async () => {
  const tab = await tabWith([landed]);
  tab.writeFromAnotherTab(STORAGE_KEY, { g1: fired() });
  await vi.advanceTimersByTimeAsync(2_900);
  expect(tab.shots).toEqual([]);
  await vi.advanceTimersByTimeAsync(200);
  expect(tab.shots).toEqual([SENT]);
});

it("a tab that is a turn behind does not replace another tab's aim", async () => {
  const newer = fired({ shotsBefore: 4, fired: undefined });
  const tab = await tabWith([landed], { g1: newer });
  tab.setPendingShot('g1', fired());
  await vi.advanceTimersByTimeAsync(100);
  expect([tab.shots, tab.read(STORAGE_KEY)]).toEqual([[], { g1: newer }]);
});
