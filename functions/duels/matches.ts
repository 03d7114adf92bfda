// A match is a duel whose two players the deployer's server has chosen. Nobody has to accept it.
import { Problem } from '../contract/problems.ts';
import type { MatchRequest } from '../contract/staff/matches.ts';
import { newDuel } from '../engine/duel/index.ts';
import type { Call } from '../games/call.ts';
import { play } from '../games/play.ts';
import { type GameRecord, newOccupant, newRecord } from '../games/record.ts';
import type { Context } from '../platform/services.ts';
import { blocksBy } from '../players/blocks.ts';
import { isSuspended } from '../players/player.ts';
import { loadPlayer } from '../players/store.ts';
import { withSkills } from '../ratings/game-skills.ts';
import { optionsOf } from '../service/options.ts';
import { chooseRules } from './rule-sets.ts';

async function requireFreeToPlay(context: Context, playerId: string, opponentId: string): Promise<void> {
  const player = await loadPlayer(context, playerId);
  if (!player) throw new Problem('not-found', `No player has the id ${JSON.stringify(playerId)}.`, { playerId });
  if (isSuspended(player, context.now()))
    throw new Problem('blocked', `The player ${playerId} is suspended.`, { playerId });
  if (await blocksBy(playerId).get(context, opponentId, { consistent: true }))
    throw new Problem('blocked', `The player ${playerId} has blocked the other.`, { playerId });
}

/** The record of a new match, which is not stored yet. Throws if these players cannot play it. */
export async function newMatch(context: Context, call: Call, request: MatchRequest): Promise<GameRecord> {
  const { playerIds, ruleSet, rules, live = true, rated, tag } = request;
  const [hostId, guestId] = playerIds as [string, string];
  // A match is played as a duel between friends, so the limits and penalties of matchmaking leave it alone. Rules that set
  // their own time for a turn need not be live.
  const wish = { opponent: 'friend', ruleSet, rules, live, rated } as const;
  const choice = chooseRules({ ruleSets: (await optionsOf(context)).ruleSets, customRules: true }, wish, {
    mayBeSlow: !rated,
  });
  await requireFreeToPlay(context, guestId, hostId);
  await requireFreeToPlay(context, hostId, guestId);

  const now = context.now();
  const game = newDuel({ ...choice, opponent: 'friend' }, { seat: 0, now, random: context.random });
  const offer: GameRecord = { ...newRecord(call, game, now), seats: [newOccupant(hostId), newOccupant(guestId)], tag };
  const match = play(context, offer, 1, { type: 'join' });
  return rated ? withSkills(context, match) : match;
}
