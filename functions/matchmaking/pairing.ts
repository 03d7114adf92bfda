import { Problem } from '../contract/problems.ts';
import { takeSeat } from '../duels/seating.ts';
import { newDuel } from '../engine/duel/index.ts';
import type { DuelRules } from '../engine/duel/rules.ts';
import { status } from '../engine/game.ts';
import { type Call, refuseReusedKey } from '../games/call.ts';
import { loadCurrent } from '../games/change.ts';
import { type GameRecord, type Intent, isGame, KEPT_MS, newRecord, type Stub } from '../games/record.ts';
import { store } from '../games/store.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import type { Context } from '../platform/services.ts';
import { Collection, type Item } from '../platform/storage/collection.ts';
import { equals } from '../platform/storage/conditions.ts';
import { DAY, toTtl } from '../platform/time.ts';

// A call writes its intent in a stub at its own game id before it acts. Each intent either succeeds or can never succeed
// again, and only then is it replaced, so every copy of a retried call ends in the same game.

/** Names the latest game to wait under one set of rules. */
interface Slot extends Item {
  readonly gameId: string;
  readonly playerId: string;
  readonly since: number;
}

const slots = new Collection<Slot>({ table: 'Transient', prefix: 'slot#', format: 1 });

const NO_GAME = '';

const slotId = ({ fleet, touching, extraShot, salvo, turnSeconds }: DuelRules): string =>
  slots.idOf([fleet.join(''), touching, extraShot, salvo, turnSeconds].join('#'));

const loadSlot = (context: Context, rules: DuelRules) => slots.get(context, slotId(rules));

/** The slot's game. Whoever finds that it is still a stub makes it, so a host who stalls holds nobody up. */
function gameInSlot(
  context: Context,
  { gameId, playerId, since }: Slot,
  rules: DuelRules,
): Promise<GameRecord | undefined> {
  return untilWon(async () => {
    const stored = await loadCurrent(context, gameId);
    if (isGame(stored)) return stored;
    if (!stored?.intent) return undefined;
    const game = newDuel({ rules, opponent: 'anyone' }, { seat: 0, now: since, random: context.random });
    const record = {
      ...newRecord({ newGameId: gameId, playerId, receipt: stored.origin }, game, since),
      version: stored.version + 1,
    };
    return (await store(context, record, stored)) && context.now() < game.deadline ? record : LOST;
  });
}

async function chooseIntent(context: Context, rules: DuelRules): Promise<Intent> {
  const slot = await loadSlot(context, rules);
  const record = slot && (await gameInSlot(context, slot, rules));
  return record && status(record.game) === 'waiting' ? { join: record.id } : { hostAfter: slot?.gameId ?? NO_GAME };
}

/** The game that an intent has led to, or undefined if it never will. */
async function pursue(context: Context, call: Call, rules: DuelRules, intent: Intent): Promise<GameRecord | undefined> {
  if ('join' in intent) return takeSeat(context, intent.join, call);
  const now = context.now();
  const mine: Slot = {
    id: slotId(rules),
    gameId: call.newGameId,
    playerId: call.playerId,
    since: now,
    expires: toTtl(now + DAY),
  };
  const isTaken =
    intent.hostAfter === NO_GAME
      ? await slots.put(context, mine)
      : await slots.replace(context, mine, equals('gameId', intent.hostAfter));
  const slot = isTaken ? mine : await loadSlot(context, rules);
  if (slot?.gameId === call.newGameId) return gameInSlot(context, slot, rules);
  // The slot may have held this call's game and moved on. If so, that game was made first.
  const own = await loadCurrent(context, call.newGameId);
  return isGame(own) ? own : undefined;
}

const busy = () =>
  new Problem('unavailable', 'Many players are being matched. Send the request again, with the same key.');

/** Joins the game that waits under these rules, or waits in a new one. A player who is already waiting gets that game. */
export function findOpponent(context: Context, call: Call, rules: DuelRules): Promise<GameRecord> {
  let failed: Intent | undefined;

  async function attempt(): Promise<GameRecord | typeof LOST> {
    const own = await loadCurrent(context, call.newGameId);
    if (own) refuseReusedKey(call, [own.origin]);
    if (isGame(own)) return own;
    if (own?.deletedBy) throw new Problem('not-found', 'The wait that this Idempotency-Key began has been cancelled.');
    if (own?.intent && JSON.stringify(own.intent) !== JSON.stringify(failed)) {
      const earlier = await pursue(context, call, rules, own.intent);
      if (earlier) return earlier;
    }

    const intent = await chooseIntent(context, rules);
    const expires = toTtl(context.now() + KEPT_MS);
    const stub: Stub = { id: call.newGameId, version: (own?.version ?? 0) + 1, origin: call.receipt, intent, expires };
    if (!(await store(context, stub, own))) return LOST;
    const record = await pursue(context, call, rules, intent);
    failed = intent;
    return record ?? LOST;
  }

  return untilWon(attempt, { tries: 6, giveUp: busy });
}
