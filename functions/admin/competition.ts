// Reading seasons and ladders, and running arenas.
import { type Arena, hasEnded, newArena, statusOf } from '../arenas/arena.ts';
import { listArenas, showArena } from '../arenas/listing.ts';
import { readStandings } from '../arenas/standings.ts';
import { findArena, requireArena, storeArena, storeCancelled, storedArenas } from '../arenas/store.ts';
import { LIMITS } from '../contract/limits.ts';
import { Problem } from '../contract/problems.ts';
import { listRuleSets } from '../duels/rule-sets.ts';
import { callOf, refuseReusedKey } from '../games/call.ts';
import { flawInArenaSet } from '../platform/repeating-arenas.ts';
import type { Context } from '../platform/services.ts';
import { DAY } from '../platform/time.ts';
import { invalid } from '../platform/validation.ts';
import { readLadder } from '../ratings/reading.ts';
import { listSeasons } from '../ratings/seasons.ts';
import { optionsOf } from '../service/options.ts';
import { audited } from './audit.ts';
import { irreversible, noSuch, type OperationHandlers, reversible } from './operation.ts';

const FURTHEST_START_MS = 366 * DAY;

async function requireRoomFor(context: Context, arena: Arena): Promise<void> {
  const now = context.now();
  if (hasEnded(arena, now)) throw invalid('The arena would be over already. Give it a later startsAt.');
  const planned = (await storedArenas(context)).filter((it) => it.origin && !it.isCancelled && !hasEnded(it, now));
  if (planned.length >= LIMITS.plannedArenas)
    throw new Problem(
      'limit-reached',
      `Staff can have ${LIMITS.plannedArenas} arenas that have yet to end. Cancel one first.`,
    );
}

export const competitionHandlers = {
  listSeasons,

  getLadder: readLadder,

  listRuleSets: async (context) => ({
    items: listRuleSets({ ...(await optionsOf(context)), customRules: true }).items,
  }),

  listArenas,

  getArena: async (context, { id }) => showArena(context, await requireArena(context, id)),

  getArenaStandings: (context, { id, ...query }) => readStandings(context, id, query),

  async createArena(context, { reason: _reason, ...request }, { idempotencyKey }) {
    const { ruleSets } = await optionsOf(context);
    const flaw = flawInArenaSet(ruleSets, request);
    if (flaw) throw invalid(`${flaw}.`);
    const startsAt = Date.parse(request.startsAt);
    if (Math.abs(startsAt - context.now()) > FURTHEST_START_MS) throw invalid('startsAt must be within a year of now.');
    const call = callOf({ caller: { id: 'staff' }, routeId: 'createArena', body: request, idempotencyKey });
    const arena = { ...newArena(ruleSets, request, startsAt, call.newGameId), origin: call.receipt };
    const confirm = async () => ({
      ...(await showArena(context, arena)),
      ...reversible(`Made the arena ${arena.id}.`, 'Cancel it, before it finishes.'),
    });

    // A repeat gets its arena. The call that made the arena has its own audit entry.
    const earlier = await findArena(context, arena.id);
    if (earlier) refuseReusedKey(call, [earlier.origin!]);
    if (earlier) return confirm();
    await requireRoomFor(context, arena);
    return audited(context, {}, () => storeArena(context, arena).then(confirm));
  },

  async cancelArena(context, { id }) {
    const arena = await findArena(context, id);
    if (!arena) throw noSuch('arena', id);
    const undo = 'Its standings are gone, and it has no arena.finished. Games in play go on as ordinary duels.';
    if (arena.isCancelled) return { id, ...irreversible(`The arena ${id} was cancelled already.`, undo) };
    if (statusOf(arena, context.now()) === 'finished')
      throw new Problem(
        'arena-closed',
        'This arena has finished. To change its standings, void a game or ban a player.',
      );
    return audited(context, {}, async () => {
      await storeCancelled(context, arena);
      return { id, ...irreversible(`Cancelled the arena ${id}.`, undo) };
    });
  },
} satisfies Partial<OperationHandlers>;
