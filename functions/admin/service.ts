// The service as a whole: its status, its figures and its audit trail.
import { LIMITS } from '../contract/limits.ts';
import { readFigures } from '../figures/store.ts';
import { paged } from '../platform/http/cursor.ts';
import { dayOf } from '../platform/time.ts';
import { invalid } from '../platform/validation.ts';
import { readStatus, showStatus, writeStatus } from '../service/store.ts';
import { audited, pageOfTrail } from './audit.ts';
import { checkedPlayerId, type OperationHandlers, reversible } from './operation.ts';
import { describeStatus } from './status-words.ts';

const USUAL_DAYS = 30;

export const serviceHandlers = {
  getService: async (context) => showStatus(await readStatus(context), context.now()),

  async putService(context, request) {
    const until = request.maintenance?.until;
    if (until && Date.parse(until) <= context.now()) throw invalid('Maintenance must end at a time in the future.');
    return audited(context, {}, async () => {
      const before = describeStatus(showStatus(await readStatus(context), context.now()));
      const shown = showStatus(await writeStatus(context, request), context.now());
      return {
        ...shown,
        ...reversible(describeStatus(shown), `Set the earlier settings again, which were: ${before}`),
      };
    });
  },

  async getStats(context, { from, to }) {
    const last = dayOf(to ? Date.parse(to) : context.now());
    const first = from ? dayOf(Date.parse(from)) : last - USUAL_DAYS + 1;
    if (first > last) throw invalid('from must not be after to, which is today by default.');
    if (last - first >= LIMITS.statsDays) throw invalid(`from and to may span at most ${LIMITS.statsDays} days.`);
    return { items: await readFigures(context, first, last) };
  },

  listAudit: (context, { playerId, limit, cursor }) =>
    paged(`audit ${playerId}`, cursor, (before) => pageOfTrail(context, checkedPlayerId(playerId), limit, before)),
} satisfies Partial<OperationHandlers>;
