import { expect, it, onTestFinished } from 'vitest';
import { List } from '../../functions/platform/storage/list.ts';
import { OVER_HTTP, startBackend } from '../support/backend.ts';
import { holdCall } from '../support/play.ts';

const strays = new List('walk', 'strays');
const CUT_OFF = { code: 'unavailable', cause: { name: 'AbortError' } };

it.each([
  ['over HTTP', OVER_HTTP],
  ['in the same process', {}],
])('work that a handler left behind can start no call to a database %s', async (_where, options) => {
  const backend = await startBackend(options);
  onTestFinished(backend.close);
  const ended = await backend.inContext(async (context) => context);
  await expect(strays.add(ended, { id: 'late' })).rejects.toMatchObject(CUT_OFF);
  expect(await backend.dump('Lists')).toEqual([]);
});

it('a call that is in flight when its handler fails is cut off', async () => {
  const backend = await startBackend({ proxied: true, ...OVER_HTTP });
  onTestFinished(backend.close);
  const hold = holdCall(backend.proxy, () => true);
  let stray;
  const handler = backend.inContext((context) => {
    stray = strays.get(context, 'slow');
    return Promise.all([stray, hold.reached.then(() => Promise.reject(new Error('A sibling failed')))]);
  });
  await expect(handler).rejects.toThrow('A sibling failed');
  hold.release();
  await expect(stray).rejects.toMatchObject(CUT_OFF);
});
