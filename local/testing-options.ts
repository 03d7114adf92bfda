// Checks what a test passes to the test server.
import { inspect, types } from 'node:util';
import * as z from 'zod/mini';
import { type BattleshipEvent, EVENT_TYPES } from '../functions/contract/events.ts';
import { LIMITS } from '../functions/contract/limits.ts';
import { randomFromSeed } from '../functions/engine/random.ts';
import { type Config, toConfig } from '../functions/platform/config.ts';
import { sha256 } from '../functions/platform/crypto.ts';
import type { ServerOptions } from './server.ts';
import { END_OF_TIME, MAX_ADVANCE_MS } from './test-clock.ts';

type DeepPartial<T> = T extends readonly (infer Item)[]
  ? readonly DeepPartial<Item>[]
  : { readonly [Key in keyof T]?: DeepPartial<T[Key]> };

export interface TestServerOptions {
  /** What the file of `serve --config` holds. */
  readonly config?: DeepPartial<Config> | undefined;
  /**
   * A Date, epoch milliseconds or ISO 8601 text. The clock then stands still at this time, and only `advance` moves it.
   * By default the clock starts at the real time, and runs.
   */
  readonly now?: Date | number | string | undefined;
  /** With the same seed, the same calls in the same order get the same fleets, first turns and computer's shots. */
  readonly seed?: string | number | undefined;
}

/** A number for an earlier time is most likely in seconds. */
const EARLIEST = Date.UTC(1971, 0);

const refusal = (rule: string, value: unknown) =>
  new TypeError(`${rule}, not ${inspect(value, { depth: 0, maxStringLength: 64 })}.`);

function toTime(now: unknown): number {
  // A time with no zone would mean a different moment on each machine.
  const forms = [z.iso.date(), z.iso.datetime({ offset: true }), z.iso.datetime({ offset: true, precision: -1 })];
  const isTime = types.isDate(now) || typeof now === 'number' || z.union(forms).safeParse(now).success;
  const time = isTime ? new Date(now as Date | number | string).getTime() : Number.NaN;
  if (time >= EARLIEST && time < END_OF_TIME) return time;
  const rule =
    'now must be a Date, epoch milliseconds or ISO text such as 2030-01-31T18:00:00Z, in the years 1971 to 2999';
  throw refusal(rule, now);
}

function toSeed(seed: unknown): string {
  if (Number.isFinite(seed) || (typeof seed === 'string' && seed.length <= LIMITS.seedLength)) return String(seed);
  throw refusal(`seed must be a number, or text of up to ${LIMITS.seedLength} characters`, seed);
}

export function checkAdvance(ms: unknown): number {
  if (typeof ms === 'number' && ms >= 0 && ms <= MAX_ADVANCE_MS) return ms;
  throw refusal(`advance takes a number of milliseconds from 0 to ${MAX_ADVANCE_MS} (ten years)`, ms);
}

export function toServerOptions(options: TestServerOptions, onEvent: (event: BattleshipEvent) => void): ServerOptions {
  if (typeof options !== 'object' || options === null) throw refusal('The options must be an object', options);
  const { config, now, seed, ...others } = options;
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) throw refusal('The options are config, now and seed', unknown);
  const time = now === undefined ? undefined : toTime(now);
  const checked = toConfig(config ?? {}, { whole: 'config', strict: true, isLocal: true });
  return {
    config: checked,
    events: { types: checked.events?.types ?? EVENT_TYPES, target: onEvent },
    ...(time !== undefined && { now: () => time }),
    ...(seed !== undefined && { random: randomFromSeed(toSeed(seed), sha256) }),
  };
}
