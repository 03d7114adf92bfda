// One product's servers, with every meter attached.
import { withContext } from '../../functions/platform/services.ts';
import { MINUTE } from '../../functions/platform/time.ts';
import { changePlayer } from '../../functions/players/store.ts';
import { meter, total, type Usage } from '../support/capacity.ts';
import { fastRandom } from '../support/fast-random.ts';
import { startProxy } from '../support/proxy.ts';
import type { Product } from './products.ts';
import { startRelay } from './relay.ts';

/** Running totals. */
export type Readings = Record<'reads' | 'writes' | 'httpBytes' | 'socketBytes' | 'logBytes' | 'sweeps', number>;

export type Rig = Awaited<ReturnType<typeof startRig>>;

/** Units and bytes are counted on the `metered` server, through proxies. Durations are taken on the `direct` one. */
export async function startRig(product: Product, databaseUrl: string) {
  const counts = { httpBytes: 0, socketBytes: 0, logBytes: 0, sweeps: 0 };
  const usages: Usage[] = [];
  const proxy = await startProxy(databaseUrl);
  proxy.intercept = meter(usages);
  let aheadMs = 0;
  let random = fastRandom(0);
  const shared = { scheduled: false, random: (bound: number) => random(bound) };
  const direct = await product.startServer({
    ...shared,
    dynamodbUrl: databaseUrl,
    tablePrefix: `${product.name}-direct`,
  });
  const metered = await product.startServer({
    ...shared,
    dynamodbUrl: proxy.url,
    tablePrefix: `${product.name}-metered`,
    now: () => Date.now() + aheadMs,
    log: (...entry) => {
      counts.logBytes += JSON.stringify(entry).length;
    },
  });
  const relay = await startRelay(metered.url, (bytes, isWebSocket) => {
    counts[isWebSocket ? 'socketBytes' : 'httpBytes'] += bytes;
  });

  const read = (): Readings => ({
    ...counts,
    reads: total(usages, 'read'),
    writes: total(usages, 'write') + total(usages, 'index'),
  });
  function since(before: Readings): Readings {
    const now = read();
    for (const key of Object.keys(now) as (keyof Readings)[]) now[key] -= before[key];
    return now;
  }

  // The first sweep of new tables does more than the later ones.
  await Promise.all([metered.sweep(), direct.sweep()]);
  const beforeIdleSweep = read();
  await metered.sweep();

  return {
    product,
    direct,
    metered: { ...metered, url: relay.url },
    read,
    since,
    /** What a sweep uses when it has nothing to do. */
    idleSweep: since(beforeIdleSweep),
    /** The same seed hides the same ships on either product. */
    seed(seed: number): void {
      random = fastRandom(seed);
    },
    async setRating(
      kind: 'metered' | 'direct',
      { token = '' }: { token: string | undefined },
      value: number,
    ): Promise<void> {
      const { services } = { metered, direct }[kind];
      const rating = { value, deviation: 60, volatility: 0.06, games: 50, playedAt: services.now() };
      await withContext(services, { requestId: 'set-up' }, (context) =>
        changePlayer(context, token.split('.')[0]!, (player) => ({ ...player, rating })),
      );
    },
    /** Moves the metered server's clock on, so that cached tokens lapse. It sweeps if a new minute has begun. */
    async passTime(ms: number): Promise<void> {
      const minute = Math.floor(aheadMs / MINUTE);
      aheadMs += ms;
      if (Math.floor(aheadMs / MINUTE) === minute) return;
      counts.sweeps++;
      await metered.sweep();
    },
    async close(): Promise<void> {
      relay.close();
      await Promise.all([metered.close(), direct.close()]);
      await proxy.close();
    },
  };
}
