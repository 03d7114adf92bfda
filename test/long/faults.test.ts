import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { awsError, passThrough } from '../../bench/support/proxy.ts';
import { TIMEOUTS } from '../../functions/platform/timeouts.ts';
import { OVER_HTTP, useBackend } from '../support/backend.ts';
import { scenesFor } from '../support/scenes.ts';

const backend = useBackend({ proxied: true });
const SCENES = scenesFor(backend);

const FAULTS = {
  throttling: async () => awsError(400, 'ThrottlingException'),
  'a 500': async () => awsError(500, 'InternalServerError'),
  silence: async () => 'hang',
  'a lost reply': (forward) => forward().then(() => 'drop'),
};

describe.each(Object.keys(FAULTS))('%s at each DynamoDB call', (fault) => {
  it.each(Object.keys(SCENES))('of %s gives the right answer, or a 503 that is safe to retry', async (scene) => {
    // Only a real socket has a timeout for each attempt.
    const impatient = { ...OVER_HTTP, timeouts: { ...TIMEOUTS, backoffMs: 1, attemptMs: 60 } };
    const instance = await backend.addInstance(fault === 'silence' ? impatient : {});
    let step = 0;
    for (let wasReached = true; wasReached; ) {
      step++;
      const { player, request, check } = await SCENES[scene](await backend.signUp());
      let [calls, victim] = [0, undefined];
      // The SDK's retries of the chosen call meet the same fault.
      backend.proxy.intercept = (call, forward) => {
        const identity = JSON.stringify([call.operation, call.input]);
        if (++calls === step) victim = identity;
        return identity === victim ? FAULTS[fault](forward) : forward();
      };
      const [method, target, body] = request;
      const key = randomUUID();
      let answer = await instance.as(player?.token).call(method, target, body, { key });
      backend.proxy.intercept = passThrough;
      wasReached = victim !== undefined;
      if (answer.status === 503) answer = await backend.as(player?.token).call(method, target, body, { key });
      expect(answer.status, `call ${step}: ${JSON.stringify(answer.body)}`).toBeLessThan(300);
      await check(answer.body);
    }
    expect(step).toBeGreaterThan(1);
    await backend.expectCountsRight();
  });
});
