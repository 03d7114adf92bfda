// The request that makes a game of any mode.
import * as z from 'zod/mini';
import { LEVELS } from '../engine/computer/index.ts';
import { flawIn, WAIT_SECONDS, withDefaults } from '../engine/duel/rules.ts';
import { LIMITS } from './limits.ts';
import { RulesRequest } from './rules-request.ts';
import { between, described, named, optional, without } from './schema.ts';
import { mode } from './shown-game.ts';

const OPPONENTS = ['friend', 'anyone', 'computer'] as const;

// A retry is recognised by a hash of the request's fields in this order, so each mode below must keep the order.
const fields = () => ({
  mode: described(mode(), 'The kind of game.'),
  debug: optional(z.boolean(), 'Ten-shot only: shows the fleet, and is not ranked.'),
  seed: optional(
    z.string().check(z.maxLength(LIMITS.seedLength)),
    'Ten-shot only: fixes the fleet, and is not ranked.',
  ),
  opponent: optional(z.enum(OPPONENTS), 'Needed for a duel.'),
  level: optional(z.enum(LEVELS), "The computer's. Default: `medium`."),
  rules: optional(RulesRequest, 'Duels only. Default: those of the set `classic`.'),
  waitSeconds: optional(
    between(1, WAIT_SECONDS.friend),
    'How long to wait for `anyone`. Default: 120. A longer wait needs no presence, and cannot be rated.',
  ),
  rated: optional(z.boolean(), 'Plays `anyone` for ratings, on a rated set.'),
  playerId: optional(
    z.string().check(z.trim(), z.maxLength(64)),
    'Challenges this `friend`, in place of giving an invite.',
  ),
  ruleSet: optional(
    z.string().check(z.trim(), z.maxLength(64)),
    'In place of `rules`: the id of a set from `GET /v1/rule-sets`.',
  ),
  live: optional(
    z.boolean(),
    'Gives a friend or the computer 60 s a turn in place of 3 days, unless the rules set the time. Turns of an hour or more are refused.',
  ),
  arenaId: optional(
    z.string().check(z.trim(), z.toLowerCase(), z.maxLength(64)),
    'Looks for `anyone` in this arena, which sets the rules and whether the duel is rated.',
  ),
});

function byMode() {
  const { debug, seed, level, rules, waitSeconds, rated, playerId, ruleSet, live, arenaId } = fields();
  const onlyFor = (games: string) => z.optional(z.never(`is for ${games} only`));
  const notDuel = {
    opponent: onlyFor('duels'),
    level: onlyFor('duels'),
    rules: onlyFor('duels'),
    waitSeconds: onlyFor('duels'),
    playerId: onlyFor('duels'),
    rated: z.optional(z.literal(false, 'is for duels only')),
    ruleSet: onlyFor('duels'),
    live: z.optional(z.literal(false, 'is for duels only')),
    arenaId: onlyFor('duels'),
  };
  const notTenShot = {
    debug: z.optional(z.literal(false, 'is for ten-shot games only')),
    seed: onlyFor('ten-shot games'),
  };
  const opponent = z.enum(OPPONENTS, 'is needed for a duel: friend, anyone or computer');
  return z.discriminatedUnion('mode', [
    z.object({ mode: z.literal('ten-shot'), debug, seed, ...notDuel }),
    z.object({ mode: z.literal('practice'), ...notTenShot, ...notDuel }),
    z
      .object({
        mode: z.literal('duel'),
        ...notTenShot,
        opponent,
        level,
        rules,
        waitSeconds,
        rated,
        playerId,
        ruleSet,
        live,
        arenaId,
      })
      .check(
        without((duel) => {
          if (duel.level && duel.opponent !== 'computer') return 'has level, which is for the computer only';
          if (duel.waitSeconds && duel.opponent !== 'anyone') return 'has waitSeconds, which is for anyone only';
          if (duel.playerId !== undefined && duel.opponent !== 'friend')
            return 'has playerId, which is for a friend only';
          // A rated duel has a fast clock, so both players must be present. Long waits would fill the pool with absent
          // players.
          if (duel.rated && (duel.waitSeconds ?? 0) > WAIT_SECONDS.anyone)
            return `has rated, which waits at most ${WAIT_SECONDS.anyone} s`;
          if (duel.rated && duel.opponent !== 'anyone') return 'has rated, which is for anyone only';
          if (duel.ruleSet !== undefined && duel.rules) return 'has both ruleSet and rules, and takes only one of them';
          if (duel.arenaId !== undefined && duel.opponent !== 'anyone') return 'has arenaId, which is for anyone only';
          if (duel.arenaId !== undefined && duel.rules)
            return 'has both arenaId and rules, but an arena sets the rules';
          const flaw = flawIn(withDefaults(duel.rules ?? {}, duel.opponent));
          return flaw && `has impossible rules: ${flaw}`;
        }),
      ),
  ]);
}

export type NewGameRequest = z.infer<ReturnType<typeof byMode>>;

/**
 * Generated clients cope badly with unions, so the OpenAPI document shows only the flat schema. `byMode` checks the
 * rest.
 */
export const NewGameRequest = named('NewGameRequest', () => {
  const flat = z.strictObject(fields());
  return z.pipe(flat, byMode() as z.ZodMiniType<NewGameRequest, z.infer<typeof flat>>);
});
