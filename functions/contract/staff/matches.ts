// Duels that the deployer's own server makes.
import * as z from 'zod/mini';
import { flawIn, withLiveDefaults } from '../../engine/duel/rules.ts';
import { RulesRequest } from '../rules-request.ts';
import { described, named, optional, without } from '../schema.ts';
import { flawInLabel } from '../text.ts';
import { optionalReason, typedId } from './schema.ts';

export const MatchRequest = named('MatchRequest', () =>
  z
    .strictObject({
      playerIds: described(z.array(typedId()).check(z.minLength(2), z.maxLength(2)), 'The two players, host first.'),
      ruleSet: optional(
        z.string().check(z.trim(), z.maxLength(64)),
        "The id of one of the server's sets. Default: `classic`.",
      ),
      rules: optional(RulesRequest, 'In place of `ruleSet`. The option `customRules` does not limit these.'),
      live: optional(z.boolean(), 'Unless the rules set the time, a turn has 60 s. With false, it has 3 days.'),
      rated: optional(z.boolean(), 'Plays for ratings. It needs a rated set, played live.'),
      tag: optional(
        z.string().check(without(flawInLabel)),
        'Your own name for the match, of up to 64 bytes. It comes back in events. Players do not see it.',
      ),
      reason: optionalReason(),
    })
    .check(
      without(({ playerIds, ruleSet, rules, live, rated }) => {
        if (playerIds[0] === playerIds[1]) return 'has the same player twice in playerIds';
        if (ruleSet !== undefined && rules) return 'has both ruleSet and rules, and takes only one of them';
        if (rated && live === false) return 'has rated, which is for live matches only';
        const flaw = flawIn(withLiveDefaults(rules ?? {}));
        return flaw && `has impossible rules: ${flaw}`;
      }),
    ),
);
export type MatchRequest = z.infer<typeof MatchRequest>;
