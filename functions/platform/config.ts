// The options that are plain data. One schema checks them as props, as `-c` values, and in the file of `serve --config`.
import * as z from 'zod/mini';
import { EVENT_TYPES } from '../contract/events.ts';
import { DEFAULT_RATE_LIMITS } from '../contract/limits.ts';
import { between, without } from '../contract/schema.ts';
import { validate, withoutNulls } from './validation.ts';

export interface Checking {
  /** Names the input in messages. */
  readonly whole: string;
  /** A file refuses a name that it does not know, as a likely typing error. Props may share an object with others. */
  readonly strict: boolean;
  /** The local server may fetch keys over plain HTTP from its own machine. */
  readonly isLocal?: boolean;
  /** For text whose value CloudFormation fills in later, and which cannot be checked. */
  readonly isPlaceholder?: (text: string) => boolean;
}

const HTTPS = /^https:\/\/[^\s/?#@]+(\/\S*)?$/;
const HTTPS_OR_LOOPBACK = /^(https:\/\/[^\s/?#@]+|http:\/\/(localhost|127(\.\d+){3}|\[::1\])(:\d+)?)(\/\S*)?$/;

/** These options reach the function in its environment, which Lambda limits to 4 KB in all. */
const tooLong = (value: unknown, bytes: number): string | undefined =>
  Buffer.byteLength(JSON.stringify(value)) > bytes ? `must be at most ${bytes} bytes as JSON` : undefined;

function schemaFor({ strict, isLocal, isPlaceholder = () => false }: Checking) {
  const object = (strict ? z.strictObject : z.object) as typeof z.object;
  const group = <Shape extends z.core.$ZodLooseShape>(shape: Shape) => z.prefault(object(shape), {} as never);
  const atLeast = (least: number, fallback: number) => z._default(z.int().check(z.gte(least)), fallback);
  const megabytes = (fallback: number) => z._default(between(128, 10_240), fallback);
  const textLike = (pattern: RegExp, what: string, tidy: (text: string) => string) =>
    z.string().check(
      z.overwrite((text) => (isPlaceholder(text) ? text : tidy(text.trim()))),
      without((text) =>
        isPlaceholder(text) || pattern.test(text) ? undefined : `is ${JSON.stringify(text)}, which is not ${what}`,
      ),
    );

  // Browsers send an origin in lower case and with no path, and it is compared as text.
  const origin = textLike(/^(\*|[a-z][\w+.-]*:\/\/[^\s/,*]+)$/, 'an origin such as https://example.com', (text) =>
    text.toLowerCase().replace(/\/$/, ''),
  );
  const header = textLike(/^[\w-]{1,64}$/, "a header's name", (text) => text);

  const url = textLike(
    isLocal ? HTTPS_OR_LOOPBACK : HTTPS,
    `an https URL${isLocal ? ', or an http one on loopback' : ''}`,
    (text) => text,
  );
  const word = z.string().check(z.trim(), z.minLength(1), z.maxLength(256));
  const provider = object({ issuer: url, audiences: z.array(word).check(z.minLength(1)), jwksUri: z.optional(url) });
  const flawInProviders = (providers: object) => {
    const odd = Object.keys(providers).find((name) => !/^[\w-]{1,32}$/.test(name));
    if (odd !== undefined) return `has ${JSON.stringify(odd)}, but a name is 1 to 32 letters, digits, - or _`;
    return tooLong(providers, 1_500);
  };

  return object({
    identityProviders: z._default(z.record(z.string(), provider).check(without(flawInProviders)), {}),
    names: group({
      filter: z.optional(z.boolean()),
      blocked: z._default(z.array(word), []),
      allowed: z._default(z.array(word), []),
    }).check(without((names) => tooLong(names, 1_000))),
    rated: group({ requireIdentity: z.optional(z.boolean()) }),
    corsOrigins: z._default(z.array(origin), ['*']),
    corsHeaders: z._default(z.array(header).check(z.maxLength(20)), []),
    rateLimits: group({
      signUps: atLeast(0, DEFAULT_RATE_LIMITS.signUps),
      newGames: atLeast(0, DEFAULT_RATE_LIMITS.newGames),
      inviteGuesses: atLeast(0, DEFAULT_RATE_LIMITS.inviteGuesses),
      socketTickets: atLeast(0, DEFAULT_RATE_LIMITS.socketTickets),
      readUnits: atLeast(0, DEFAULT_RATE_LIMITS.readUnits),
      signIns: atLeast(0, DEFAULT_RATE_LIMITS.signIns),
      reports: atLeast(0, DEFAULT_RATE_LIMITS.reports),
      changes: atLeast(0, DEFAULT_RATE_LIMITS.changes),
      liveDuels: atLeast(0, DEFAULT_RATE_LIMITS.liveDuels),
    }),
    events: z.optional(object({ types: z._default(z.array(z.enum(EVENT_TYPES)).check(z.minLength(1)), EVENT_TYPES) })),
    // A throttle of 0 would refuse every request.
    throttle: group({ rateLimit: atLeast(1, 500), burstLimit: atLeast(1, 1_000) }),
    memory: group({
      api: megabytes(1024),
      socket: megabytes(512),
      follower: megabytes(512),
      // Memory buys CPU, which the sweeper needs for a backlog. An idle sweep is short, and costs little at any size.
      sweeper: megabytes(1024),
      web: megabytes(512),
    }),
    apiName: z.optional(z.string().check(z.trim(), z.minLength(1), z.maxLength(100))),
    webGame: z._default(z.boolean(), true),
    dashboard: z._default(z.boolean(), true),
  }).check(
    without(({ rated, identityProviders }) =>
      rated.requireIdentity && Object.keys(identityProviders).length === 0
        ? 'must have identityProviders for rated.requireIdentity, or nobody could play a rated duel'
        : undefined,
    ),
  );
}

export type Config = z.infer<ReturnType<typeof schemaFor>>;

/** The ACCOUNTS setting. */
export type AccountSettings = Pick<Config, 'identityProviders' | 'names' | 'rated'>;

/** Checks the options, and fills in their defaults. */
export function toConfig(options: unknown, checking: Checking): Config {
  const explain = (refused: unknown) =>
    typeof refused === 'string' && checking.isPlaceholder?.(refused)
      ? "It is a token for text, such as a CfnParameter's valueAsString"
      : undefined;
  return validate(schemaFor(checking), withoutNulls(options), checking.whole, explain);
}
