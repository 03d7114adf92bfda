// The rules of a duel, as a client or the deployer's options ask for them.
import * as z from 'zod/mini';
import { type DuelRules, RULE_LIMITS } from '../engine/duel/rules.ts';
import { between, described, named, type ShapeOf } from './schema.ts';

const ClockRequest = named('ClockRequest', () =>
  z.strictObject({
    seconds: described(
      between(RULE_LIMITS.minClockSeconds, RULE_LIMITS.maxClockSeconds),
      "Each player's time for the whole battle.",
    ),
    increment: described(
      z._default(between(0, RULE_LIMITS.maxIncrement), 0),
      'The seconds that a player gains with each shot or salvo.',
    ),
  }),
);

export const RulesRequest = named('RulesRequest', () =>
  z.strictObject({
    size: described(
      z.exactOptional(between(RULE_LIMITS.minSize, RULE_LIMITS.maxSize)),
      'The number of rows, and of columns. Default: 10.',
    ),
    fleet: described(
      z.exactOptional(
        z.array(between(1, RULE_LIMITS.shipLength)).check(z.minLength(1), z.maxLength(RULE_LIMITS.ships)),
      ),
      "The ships' lengths. Default: 5, 4, 3, 3 and 2.",
    ),
    touching: described(z.exactOptional(z.boolean()), 'Whether ships may touch. Default: true.'),
    extraShot: described(z.exactOptional(z.boolean()), 'Whether a hit keeps the turn. Default: false.'),
    salvo: described(z.exactOptional(z.boolean()), 'Whether a turn is one shot for each ship afloat. Default: false.'),
    turnSeconds: described(
      z.exactOptional(between(RULE_LIMITS.minTurnSeconds, RULE_LIMITS.maxTurnSeconds)),
      'The time for a turn. Default: 60 against `anyone`, and else 3 days.',
    ),
    clock: described(z.exactOptional(ClockRequest), 'A chess clock. Default: none.'),
  } satisfies ShapeOf<DuelRules>),
);
