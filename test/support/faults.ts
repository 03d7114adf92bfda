import { expect } from 'vitest';
import { awsError, isWrite, passThrough } from '../../bench/support/proxy.ts';

export const refusal = () => awsError(400, 'ValidationException');

/** Runs `work` with every call failing from its `step`th write on. Gives the writes that were stored, and whether it got so far. */
export async function dieAt({ proxy }, step, when, work) {
  const stored = [];
  let writes = 0;
  proxy.intercept = async (call, forward) => {
    if (writes >= step) return refusal();
    if (!isWrite(call)) return forward();
    const isLast = ++writes === step;
    if (isLast && when === 'before') return refusal();
    const reply = await forward();
    if (reply.status === 200) stored.push(call);
    return isLast ? refusal() : reply;
  };
  await work();
  proxy.intercept = passThrough;
  return { stored, hasDied: writes >= step };
}

/** Calls `run` with 1, 2, 3 and so on, until it says that it did not get as far as that write. */
export async function eachWrite(leastWrites, run) {
  let step = 1;
  while (await run(step)) step++;
  expect(step).toBeGreaterThan(leastWrites);
}
