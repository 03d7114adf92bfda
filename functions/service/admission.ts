// The two reasons for which the service turns a call away before looking at it: an old app, and maintenance.
import { Problem } from '../contract/problems.ts';
import type { Route } from '../contract/route.ts';
import { changesGames } from '../contract/route.ts';
import type { ClientVersion } from '../platform/http/input.ts';
import { pauseAt, type ServiceStatus } from '../platform/service-status.ts';
import type { Context } from '../platform/services.ts';
import { MINUTE, SECOND } from '../platform/time.ts';
import { recentStatus } from './store.ts';

/** How long a client is asked to wait when maintenance has no end. A released SDK does not retry after so long a wait. */
const RETRY_AFTER_MS = MINUTE;

export function refuseInMaintenance(status: ServiceStatus, now: number): void {
  const pause = pauseAt(status, now);
  if (!pause) return;
  const seconds = Math.ceil((pause.to === undefined ? RETRY_AFTER_MS : pause.to - now) / SECOND);
  throw new Problem('maintenance', status.message ?? '', { headers: { 'retry-after': String(seconds) } });
}

async function refuseOldApp({ name, version }: ClientVersion, minimum: string): Promise<void> {
  // The library is loaded on first use, since most servers set no minimum.
  const { compare } = await import('compare-versions');
  if (compare(version, minimum, '>=')) return;
  throw new Problem('upgrade-required', `Update the app: ${name} ${version} is too old. It needs ${minimum} or later.`);
}

export async function admitCall(context: Context, route: Route, client: ClientVersion | undefined): Promise<void> {
  if (route.alwaysServed || !(client || changesGames(route))) return;
  const status = await recentStatus(context);
  if (client && Object.hasOwn(status.minClient, client.name))
    await refuseOldApp(client, status.minClient[client.name]!);
  if (changesGames(route)) refuseInMaintenance(status, context.now());
}
