import { findArenaOpponent } from '../arenas/entry.ts';
import type { NewGameRequest } from '../contract/new-game.ts';
import { challenge } from '../duels/challenges.ts';
import { reserveInvite } from '../duels/invites.ts';
import { rulesFor } from '../duels/rule-sets.ts';
import { newDuel } from '../engine/duel/index.ts';
import { newPractice } from '../engine/practice.ts';
import { randomFromSeed } from '../engine/random.ts';
import { newTenShot } from '../engine/ten-shot.ts';
import type { Call } from '../games/call.ts';
import type { Committed, GameContext } from '../games/commit.ts';
import { createOnce } from '../games/creation.ts';
import { newRecord } from '../games/record.ts';
import { findOpponent } from '../matchmaking/pairing.ts';
import { sha256 } from '../platform/crypto.ts';

/** How a game of each mode begins. */
export async function newGame(context: GameContext, call: Call, request: NewGameRequest): Promise<Committed> {
  const { random } = context;
  const now = context.now();
  switch (request.mode) {
    case 'practice':
      return createOnce(context, call, newRecord(call, newPractice(), now));
    case 'ten-shot': {
      const seeded = request.seed === undefined ? undefined : randomFromSeed(request.seed, sha256);
      return createOnce(context, call, newRecord(call, newTenShot(random, { debug: request.debug, seeded }), now));
    }
    case 'duel': {
      const { opponent, level, waitSeconds, rated, playerId, arenaId } = request;
      if (arenaId !== undefined) return findArenaOpponent(context, call, { ...request, arenaId });
      const { rules, ruleSet } = await rulesFor(context, call, request);
      if (opponent === 'anyone') return findOpponent(context, call, { rules, ruleSet, waitSeconds, rated });
      const game = newDuel({ rules, ruleSet, opponent, level }, { seat: 0, now, random });
      if (playerId !== undefined) return challenge(context, call, newRecord(call, game, now), playerId);
      const invite = opponent === 'friend' ? await reserveInvite(context, call.newGameId, game.deadline) : undefined;
      return createOnce(context, call, { ...newRecord(call, game, now), invite });
    }
  }
}
