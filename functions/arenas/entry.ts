// Who may look for a game in an arena. The search itself is ordinary matchmaking, in a pool of the arena's own.
import { Problem } from '../contract/problems.ts';
import { requireRevision } from '../contract/revision.ts';
import { duelOfRetry } from '../duels/rule-sets.ts';
import { WAIT_SECONDS } from '../engine/duel/rules.ts';
import { arenaEndsAt } from '../games/arena-times.ts';
import type { Call } from '../games/call.ts';
import type { Committed, GameContext } from '../games/commit.ts';
import { findOpponent } from '../matchmaking/pairing.ts';
import type { Context } from '../platform/services.ts';
import { SECOND, toIso } from '../platform/time.ts';
import { invalid } from '../platform/validation.ts';
import { ratedGamesOf, ratedSetsOf, ratingFor } from '../players/rating.ts';
import { admitToRatedPlay } from '../ratings/admission.ts';
import { type Arena, hasEnded } from './arena.ts';
import { findArena, noSuchArena, storeArena } from './store.ts';

interface ArenaSearch {
  readonly arenaId: string;
  readonly ruleSet?: string | undefined;
  readonly rated?: boolean | undefined;
  readonly waitSeconds?: number | undefined;
}

function refuseContradiction(arena: Arena, { ruleSet = arena.ruleSet, rated, waitSeconds = 0 }: ArenaSearch): void {
  if (ruleSet !== arena.ruleSet)
    throw invalid(`ruleSet must be this arena's, which is ${arena.ruleSet}. You can leave it out.`);
  // Generated clients send false for a field that is not set, so only true is compared.
  if (rated && !arena.rated) throw invalid('The body has rated, but this arena is not rated.');
  if (waitSeconds > WAIT_SECONDS.anyone)
    throw invalid(`waitSeconds must be at most ${WAIT_SECONDS.anyone} in an arena.`);
}

function refuseUnlessOpen(arena: Arena, now: number): void {
  if (arena.isCancelled) throw new Problem('arena-closed', 'This arena has been cancelled.');
  if (now < arena.startsAt) throw new Problem('arena-closed', `This arena starts at ${toIso(arena.startsAt)}.`);
  if (hasEnded(arena, now)) throw new Problem('arena-closed', `This arena ended at ${toIso(arenaEndsAt(arena.id))}.`);
}

async function admit(context: Context, arena: Arena, playerId: string): Promise<void> {
  refuseUnlessOpen(arena, context.now());
  if (arena.minGames === 0 && !context.config.rated.requireIdentity) return;
  const player = await admitToRatedPlay(context, playerId);
  const games = ratedSetsOf(player).reduce((sum, ruleSet) => sum + ratedGamesOf(ratingFor(player, ruleSet)), 0);
  if (games < arena.minGames)
    throw new Problem(
      'forbidden',
      `This arena's minGames is ${arena.minGames}. That counts rated games, and you have ${games}.`,
    );
}

export async function findArenaOpponent(context: GameContext, call: Call, search: ArenaSearch): Promise<Committed> {
  const arena = await findArena(context, search.arenaId);
  if (!arena) throw noSuchArena();
  refuseContradiction(arena, search);
  requireRevision(context.revision, arena.rules);
  await admit(context, arena, call.playerId).catch(async (refusal) => {
    // A retry gets its game, even if the arena has ended since the first attempt. A wait in a cancelled arena is in vain.
    const duel = refusal instanceof Problem && (await duelOfRetry(context, call));
    if (!duel || (arena.isCancelled && !duel.sides[1].joined)) throw refusal;
  });
  await storeArena(context, arena);

  const { id: arenaId, rules, ruleSet, rated } = arena;
  const secondsLeft = Math.ceil((arenaEndsAt(arenaId) - context.now()) / SECOND);
  const waitSeconds = Math.max(1, Math.min(search.waitSeconds ?? WAIT_SECONDS.anyone, secondsLeft));
  return findOpponent(context, call, { rules, ruleSet, rated, waitSeconds, arenaId });
}
