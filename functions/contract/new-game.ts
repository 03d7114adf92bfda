// The request that makes a game of any mode.
import * as z from 'zod/mini';
import { LEVELS } from '../engine/computer/index.ts';
import { flawIn, RULE_LIMITS, withDefaults } from '../engine/duel/rules.ts';
import { LIMITS } from './limits.ts';
import { between, named, without } from './schema.ts';
import { mode } from './shown-game.ts';

const RulesRequest = named(
  'RulesRequest',
  z.strictObject({
    fleet: z.exactOptional(
      z.array(between(1, RULE_LIMITS.shipLength)).check(z.minLength(1), z.maxLength(RULE_LIMITS.ships)),
    ),
    touching: z.exactOptional(z.boolean()),
    extraShot: z.exactOptional(z.boolean()),
    salvo: z.exactOptional(z.boolean()),
    turnSeconds: z.exactOptional(between(RULE_LIMITS.minTurnSeconds, RULE_LIMITS.maxTurnSeconds)),
  }),
);

// A retried call is known by a hash of its fields in this order, so each mode below keeps to it.
const FIELDS = {
  mode: mode(),
  debug: z.optional(z.boolean()),
  seed: z.optional(z.string().check(z.maxLength(LIMITS.seedLength))),
  opponent: z.optional(z.enum(['friend', 'anyone', 'computer'])),
  level: z.optional(z.enum(LEVELS)),
  rules: z.optional(RulesRequest),
};

const onlyFor = (games: string) => z.optional(z.never(`is for ${games} only`));
const duelOnly = onlyFor('duels');
const NO_DUEL = { opponent: duelOnly, level: duelOnly, rules: duelOnly };
const NO_TEN_SHOT = {
  debug: z.optional(z.literal(false, 'is for ten-shot games only')),
  seed: onlyFor('ten-shot games'),
};

const Duel = z
  .object({
    mode: z.literal('duel'),
    ...NO_TEN_SHOT,
    opponent: z.enum(['friend', 'anyone', 'computer'], 'is needed for a duel: friend, anyone or computer'),
    level: FIELDS.level,
    rules: FIELDS.rules,
  })
  .check(
    without(({ opponent, level, rules = {} }) => {
      if (level && opponent !== 'computer') return 'has level, which is for the computer only';
      const flaw = flawIn(withDefaults(rules, opponent));
      return flaw && `has impossible rules: ${flaw}`;
    }),
  );

const ByMode = z.discriminatedUnion('mode', [
  z.object({ mode: z.literal('ten-shot'), debug: FIELDS.debug, seed: FIELDS.seed, ...NO_DUEL }),
  z.object({ mode: z.literal('practice'), ...NO_TEN_SHOT, ...NO_DUEL }),
  Duel,
]);

export type NewGameRequest = z.infer<typeof ByMode>;

/** Generated clients cope badly with unions, so they are shown the flat first half alone. */
export const NewGameRequest = named(
  'NewGameRequest',
  z.pipe(z.strictObject(FIELDS), ByMode as z.ZodMiniType<NewGameRequest, z.infer<z.ZodMiniObject<typeof FIELDS>>>),
);
