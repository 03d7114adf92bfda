// test/long/rehearsal.test.ts rehearses a stack with events and the CDK's feature flags, and templates that must fail.
import { expect, it } from 'vitest';
import { rehearse, WITH_SIGN_IN } from './rehearse.ts';
import { synthesise } from './synth.ts';

it('the synthesised stack plays every mode, with exactly the grants that it has', async () => {
  const { template, outdir } = synthesise(WITH_SIGN_IN);
  expect(await rehearse(template, outdir)).toEqual([]);
});
