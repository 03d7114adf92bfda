import fc from 'fast-check';
import { flawIn } from '../../functions/engine/index.ts';

export const anyRules = fc
  .record({
    size: fc.constant(10),
    fleet: fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 10 }),
    touching: fc.boolean(),
    extraShot: fc.boolean(),
    salvo: fc.boolean(),
    turnSeconds: fc.constantFrom(5, 60, 604_800),
  })
  .filter((rules) => !flawIn(rules));

export const anySeed = fc.noBias(fc.integer());
