// The service's status is one row, which every function instance caches. A pause changes no game: each game takes its time
// back when it is next loaded, in games/pauses.ts.
import type { ShownService } from '../contract/service.ts';
import type { ServiceRequest } from '../contract/staff/service.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { pauseAt, type ServiceStatus } from '../platform/service-status.ts';
import type { Context } from '../platform/services.ts';
import type { Versioned } from '../platform/storage/collection.ts';
import { equals } from '../platform/storage/conditions.ts';
import { KINDS } from '../platform/storage/kinds.ts';
import { List } from '../platform/storage/list.ts';
import { DAY, SECOND, toIso } from '../platform/time.ts';

const CACHE_MS = 10 * SECOND;
/** No deadline is more than a week away, so every game has been loaded long before a pause is forgotten. */
const PAUSES_KEPT = { forMs: 30 * DAY, atMost: 100 };

const ID = KINDS.serviceStatus.rowId;
const rows = new List<Versioned & ServiceStatus>('serviceStatus');
const NOTHING_SET: ServiceStatus = { pauses: [], minClient: {} };

const readRow = (context: Context) => rows.get(context, ID, { consistent: true });

/** Reads the status as it is now. */
export function readStatus(context: Context): Promise<ServiceStatus> {
  const { cachedStatus, now } = context;
  const reading = readRow(context).then(
    (row): ServiceStatus => {
      // Maintenance is never cached. If it were, this instance would go on refusing moves after the clocks had started again.
      if (row && pauseAt(row, now())) cachedStatus.delete(ID);
      return row ?? NOTHING_SET;
    },
    (error) => {
      cachedStatus.delete(ID);
      throw error;
    },
  );
  cachedStatus.set(ID, reading, now() + CACHE_MS);
  return reading;
}

/** The status as it was at most 10 s ago. */
export const recentStatus = (context: Context): Promise<ServiceStatus> =>
  context.cachedStatus.get(ID, context.now()) ?? readStatus(context);

export function showStatus(status: ServiceStatus, now: number): ShownService {
  const pause = pauseAt(status, now);
  const until = pause?.to === undefined ? undefined : toIso(pause.to);
  const maintenance = pause && { message: status.message ?? '', since: toIso(pause.from), until };
  return { maintenance, minClient: status.minClient };
}

function pausesAfter(before: ServiceStatus, { maintenance }: ServiceRequest, now: number): ServiceStatus['pauses'] {
  const current = pauseAt(before, now);
  const ended = before.pauses.filter((pause) => pause !== current && now < pause.to! + PAUSES_KEPT.forMs);
  if (!maintenance) return current ? [...ended, { from: current.from, to: now }] : ended;
  // A pause that is going on keeps its start, and gets the new end.
  const to = maintenance.until === undefined ? undefined : Date.parse(maintenance.until);
  return [...ended, { from: current?.from ?? now, to }].slice(-PAUSES_KEPT.atMost);
}

/** Replaces the settings, and resolves to the new status. */
export function writeStatus(context: Context, request: ServiceRequest): Promise<ServiceStatus> {
  return untilWon(async () => {
    const before = await readRow(context);
    const pauses = pausesAfter(before ?? NOTHING_SET, request, context.now());
    const minimums = Object.entries(request.minClient ?? {});
    const minClient = Object.fromEntries(minimums.map(([name, version]) => [name.toLowerCase(), version]));
    const status = { pauses, message: request.maintenance?.message, minClient };
    const row = { id: ID, version: (before?.version ?? 0) + 1, ...status };
    const isWritten = await rows.add(context, row, equals('version', before?.version));
    context.cachedStatus.delete(ID);
    return isWritten ? status : LOST;
  });
}
