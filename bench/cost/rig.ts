// One product's servers, with every meter attached.
import type { BattleshipClient } from '../../clients/sdk/index.ts';
import { withContext } from '../../functions/platform/services.ts';
import { TABLE_NAMES } from '../../functions/platform/storage/tables.ts';
import { MINUTE } from '../../functions/platform/time.ts';
import { changePlayer } from '../../functions/players/store.ts';
import { meter, total, type Usage } from '../support/capacity.ts';
import { fastRandom } from '../support/fast-random.ts';
import { startProxy } from '../support/proxy.ts';
import type { Product } from './products.ts';
import { type ByteKind, startRelay } from './relay.ts';
import { loadOnClock, SkippingClock } from './skipping-clock.ts';

/** DynamoDB's capacity units, in all or of one table. Writes include those to indexes. */
export type Units = 'reads' | 'writes' | `${'reads' | 'writes'} of ${(typeof TABLE_NAMES)[number]}`;

/** Running totals. */
export type Readings = Record<Units | ByteKind | 'logBytes' | 'sweeps', number>;

/** One copy of a product's SDK, and the clock that it shares with its server. */
export interface Sdk {
  readonly Client: typeof BattleshipClient;
  readonly clock: SkippingClock;
}

async function loadSdk({ sdk }: Product): Promise<Sdk> {
  const clock = new SkippingClock();
  const exported = await loadOnClock<{ BattleshipClient: typeof BattleshipClient }>(sdk, clock);
  return { Client: exported.BattleshipClient, clock };
}

function unitsIn(usages: readonly Usage[]): Record<Units, number> {
  const sum = (suffix: string, some: readonly Usage[]) => [
    [`reads${suffix}`, total(some, 'read')],
    [`writes${suffix}`, total(some, 'write') + total(some, 'index')],
  ];
  const usagesOf = (name: string) => usages.filter(({ table }) => table === name);
  return Object.fromEntries([...sum('', usages), ...TABLE_NAMES.flatMap((name) => sum(` of ${name}`, usagesOf(name)))]);
}

export type Rig = Awaited<ReturnType<typeof startRig>>;

/** Units and bytes are counted on the `metered` server, through proxies. Durations are taken on the `direct` one. */
export async function startRig(product: Product, databaseUrl: string) {
  const counts = { headerBytes: 0, bodyBytes: 0, frameBytes: 0, logBytes: 0, sweeps: 0 };
  const usages: Usage[] = [];
  const proxy = await startProxy(databaseUrl);
  proxy.intercept = meter(usages);
  const sdks = { metered: await loadSdk(product), direct: await loadSdk(product) };
  const { clock } = sdks.metered;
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
    now: clock.now,
    log: (...entry) => {
      counts.logBytes += JSON.stringify(entry).length;
    },
  });
  const relay = await startRelay(metered.url, (kind, bytes) => {
    counts[kind] += bytes;
  });

  const read = (): Readings => ({ ...counts, ...unitsIn(usages) });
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
    sdks,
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
    /** Moves the metered server and its clients on to `time`, and sweeps if a new minute has begun. */
    async skipTo(time: number, untilIdle = async () => {}): Promise<void> {
      const minute = Math.floor(clock.skippedMs / MINUTE);
      await clock.skipTo(time, untilIdle);
      if (Math.floor(clock.skippedMs / MINUTE) === minute) return;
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
