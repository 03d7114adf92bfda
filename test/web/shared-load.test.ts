import { expect, it } from 'vitest';
import { SharedLoad } from '../../clients/web/shared-load.ts';

/** Each load waits until the test answers it. */
function heldLoads() {
  const loads = [];
  return { loads, shared: new SharedLoad(() => new Promise((resolve, reject) => loads.push({ resolve, reject }))) };
}

it('an older load that answers last does not replace the newer one', async () => {
  const { loads, shared } = heldLoads();
  const [older, newer] = [shared.reload(), shared.reload()];
  loads[1].resolve('new');
  await newer;
  loads[0].resolve('old');
  await older;
  expect(shared.result.value).toBe('new');
});

it('a refresh loads only if no load is under way', async () => {
  const { loads, shared } = heldLoads();
  const loading = shared.reload();
  shared.refresh();
  expect(loads).toHaveLength(1);
  loads[0].resolve('first');
  await loading;
  shared.refresh();
  expect(loads).toHaveLength(2);
});

it('a failure keeps the last value, and the next success clears the failure', async () => {
  const { loads, shared } = heldLoads();
  async function load(outcome, answer) {
    await Promise.all([shared.reload(), loads.at(-1)[outcome](answer)]);
    return [shared.result.value, shared.failure];
  }
  await load('resolve', 'first');
  expect(await load('reject', 'offline')).toEqual(['first', 'offline']);
  expect(await load('resolve', 'second')).toEqual(['second', undefined]);
});

it('a load for a player who has since signed out is not shown to the next', async () => {
  const { loads, shared } = heldLoads();
  const loading = shared.reload();
  shared.forget();
  loads[0].resolve('their friends');
  await loading;
  expect(shared.result).toBeUndefined();
});
