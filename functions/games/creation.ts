import { Problem } from '../contract/problems.ts';
import { reserveInvite } from '../duels/invites.ts';
import { newDuel } from '../engine/duel/index.ts';
import { withDefaults } from '../engine/duel/rules.ts';
import { newPractice } from '../engine/practice.ts';
import { randomFromSeed } from '../engine/random.ts';
import { newTenShot } from '../engine/ten-shot.ts';
import { findOpponent } from '../matchmaking/pairing.ts';
import { sha256 } from '../platform/crypto.ts';
import type { Request } from '../platform/http/request.ts';
import type { Context } from '../platform/services.ts';
import { type Call, isRepeat } from './call.ts';
import { loadCurrent } from './change.ts';
import { type GameRecord, isGame, newRecord } from './record.ts';
import { store } from './store.ts';

/** The id comes from the player and their key, so a repeated call finds the game that it made. */
async function insertOnce(context: Context, call: Call, record: GameRecord): Promise<GameRecord> {
  if (await store(context, record, undefined)) return record;
  const existing = await loadCurrent(context, record.id);
  if (existing && isRepeat(call, [existing.origin]) && isGame(existing)) return existing;
  throw new Problem('not-found', 'The game that this Idempotency-Key made has been deleted.');
}

export async function createGame(
  context: Context,
  call: Call,
  request: Request<'createGame'>['body'],
): Promise<GameRecord> {
  const { random } = context;
  const now = context.now();
  const { mode, debug, seed, opponent, level } = request;
  if (!opponent) {
    const seeded = seed === undefined ? undefined : randomFromSeed(seed, sha256);
    const game = mode === 'practice' ? newPractice() : newTenShot(random, { debug, seeded });
    return insertOnce(context, call, newRecord(call, game, now));
  }
  const rules = withDefaults(request.rules ?? {}, opponent);
  if (opponent === 'anyone') return findOpponent(context, call, rules);
  const game = newDuel({ rules, opponent, level }, { seat: 0, now, random });
  const invite = opponent === 'friend' ? await reserveInvite(context, call.newGameId, game.deadline) : undefined;
  return insertOnce(context, call, { ...newRecord(call, game, now), invite });
}
