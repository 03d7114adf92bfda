// The schema of every option that is plain data. It checks the construct's props, the `-c` values and the file of
// `serve --config`. To add an option, add it here and describe it in lib/props.ts. Handlers read it from `context.config`.
import * as z from 'zod/mini';
import { EVENT_TYPES } from '../contract/events.ts';
import { DEFAULT_RATE_LIMITS, type RateLimits } from '../contract/limits.ts';
import { without } from '../contract/schema.ts';
import { flawInArenaSet, hourlyArena, repeatingArenasSchema } from './repeating-arenas.ts';
import { offeredSets } from './rule-sets.ts';
import { ruleSetsSchema } from './rule-sets-schema.ts';
import { DEFAULT_SEASONS } from './seasons.ts';
import { validate, withoutNulls } from './validation.ts';

export interface Checking {
  /** What error messages call the input, such as "The file". */
  readonly whole: string;
  /** Refuses unknown fields, which in a file are likely typing errors. Props may share their object with other settings. */
  readonly strict: boolean;
  /** For the local server. It may fetch keys over plain HTTP from its own machine, and by default it has an arena. */
  readonly isLocal?: boolean;
  /** Recognises a CDK token. CloudFormation fills in a token's value at deployment, so the value cannot be checked. */
  readonly isToken?: (value: unknown) => boolean;
}

/** Every cold start reads the options, so their total size is limited. */
const MAX_JSON_BYTES = 256 * 1024;
/** An instance compiles every word before it checks its first name, which takes about a millisecond a word. */
const MAX_FILTER_WORDS = 500;

const MAX_TITLE_LENGTH = 40;
/** The logo is part of every first visit to the web game. */
const MAX_LOGO_BYTES = 64 * 1024;

/** A wildcard needs a whole domain after it, so that a slip such as `https://*.com` does not allow half the web. */
const ORIGIN = /^(\*|[a-z][\w+.-]*:\/\/(\*\.(?=localhost|[^.]+\.[^.]))?[^\s/,*]+)$/;
const MIN_SECRET_LENGTH = 16;

const HTTPS = /^https:\/\/[^\s/?#@]+(\/\S*)?$/;
const HTTPS_OR_LOOPBACK = /^(https:\/\/[^\s/?#@]+|http:\/\/(localhost|127(\.\d+){3}|\[::1\])(:\d+)?)(\/\S*)?$/;

function flawInInteger(value: number, least: number, most: number): string | undefined {
  if (!Number.isInteger(value)) return 'must be a whole number';
  if (value < least) return `must be at least ${least}`;
  return value > most ? `must be at most ${most}` : undefined;
}

function flawInProviderNames(providers: object): string | undefined {
  const bad = Object.keys(providers).find((name) => !/^[\w-]{1,32}$/.test(name));
  return bad === undefined ? undefined : `has ${JSON.stringify(bad)}, but a name is 1 to 32 letters, digits, - or _`;
}

interface Issuer {
  readonly issuer: string;
  readonly audiences: readonly string[];
}

function flawInStaff({ staff, identityProviders }: { staff?: Issuer; identityProviders: Record<string, Issuer> }) {
  const isShared = ({ issuer, audiences }: Issuer) =>
    issuer === staff?.issuer && audiences.some((audience) => staff.audiences.includes(audience));
  const [name] = Object.entries(identityProviders).find(([, provider]) => isShared(provider)) ?? [];
  return (
    name &&
    `must give staff an audience of its own. identityProviders.${name} has the same issuer and audience, so a player's token could pass for staff`
  );
}

function flawInWebClient(
  { issuer, audiences, webClientId }: Issuer & { webClientId?: string | undefined },
  isToken: (value: unknown) => boolean,
): string | undefined {
  if (!webClientId) return undefined;
  if (issuer.startsWith('https://securetoken.google.com/'))
    return 'cannot have a webClientId, because Firebase has no sign-in page to send a player to';
  const canCompare = ![webClientId, audiences, ...audiences].some(isToken);
  return canCompare && !audiences.includes(webClientId)
    ? "must list its webClientId among its audiences, or the web game's tokens would be refused"
    : undefined;
}

function flawInLogo(text: string): string | undefined {
  if (Buffer.byteLength(text) > MAX_LOGO_BYTES) return `must be at most ${MAX_LOGO_BYTES} bytes`;
  // A browser draws an SVG file only if it names each namespace that it uses.
  if (text.includes('xlink:') && !text.includes('xmlns:xlink'))
    return 'uses xlink:href with no xmlns:xlink. Write href instead';
  return /<svg\s/.test(text) && text.includes('http://www.w3.org/2000/svg')
    ? undefined
    : 'must be the text of an SVG file, with its xmlns attribute, and not a path or a URL';
}

function flawInSize(options: object): string | undefined {
  const sizes = Object.entries(options).map(([name, value]) => ({
    name,
    bytes: Buffer.byteLength(JSON.stringify(value ?? null)),
  }));
  if (sizes.reduce((total, { bytes }) => total + bytes, 0) <= MAX_JSON_BYTES) return undefined;
  const largest = sizes.reduce((a, b) => (a.bytes >= b.bytes ? a : b));
  return `must have at most ${MAX_JSON_BYTES} bytes of options as JSON, and ${largest.name} takes ${largest.bytes}`;
}

export function configSchema({ strict, isLocal, isToken = () => false }: Omit<Checking, 'whole'>) {
  const object = (strict ? z.strictObject : z.object) as typeof z.object;
  /** An object that may be left out, and then has the default of each field. */
  const group = <Shape extends z.core.$ZodLooseShape>(shape: Shape) => z.prefault(object(shape), {} as never);
  const integer = (fallback: number, least: number, most = Number.MAX_SAFE_INTEGER) =>
    z._default(
      z.number().check(without((value) => (isToken(value) ? undefined : flawInInteger(value, least, most)))),
      fallback,
    );
  const textLike = (pattern: RegExp, what: string, normalise = (text: string) => text) =>
    z.string().check(
      z.overwrite((text) => (isToken(text) ? text : normalise(text.trim()))),
      without((text) =>
        isToken(text) || pattern.test(text) ? undefined : `is ${JSON.stringify(text)}, which is not ${what}`,
      ),
    );

  // Browsers send an origin in lower case and with no path, and the API compares origins as text.
  const origin = textLike(ORIGIN, 'an origin such as https://example.com or https://*.example.com', (text) =>
    text.toLowerCase().replace(/\/$/, ''),
  );
  const header = (normalise?: (text: string) => string) => textLike(/^[\w-]{1,64}$/, "a header's name", normalise);
  const lowerCaseHeader = header((name) => name.toLowerCase());
  // A refusal must not quote a secret.
  const secret = z.string().check(
    z.trim(),
    without((text) =>
      isToken(text) || (text.length >= MIN_SECRET_LENGTH && /^[!-~]{1,256}$/.test(text))
        ? undefined
        : `must be ${MIN_SECRET_LENGTH} to 256 ASCII characters, with no spaces`,
    ),
  );
  const publicUrl = (scheme: string, example: string) =>
    textLike(
      new RegExp(`^${scheme}s${isLocal ? '?' : ''}://[^\\s/?#@]+(/[^\\s?#]*)?$`),
      `a URL such as ${example}`,
      (text) => text.replace(/\/+$/, ''),
    );
  const url = isLocal
    ? textLike(HTTPS_OR_LOOPBACK, 'an https URL, or an http one on loopback')
    : textLike(HTTPS, 'an https URL');
  const word = z.string().check(z.trim(), z.minLength(1), z.maxLength(256));
  const filterWords = z._default(z.array(word).check(z.maxLength(MAX_FILTER_WORDS)), []);
  const providerFields = { issuer: url, audiences: z.array(word).check(z.minLength(1)), jwksUri: z.optional(url) };
  const title = z.string().check(z.trim(), z.minLength(1), z.maxLength(MAX_TITLE_LENGTH));
  const provider = object({ ...providerFields, webClientId: z.optional(word), title: z.optional(title) }).check(
    without((fields) => flawInWebClient(fields, isToken)),
  );
  const color = z.optional(textLike(/^#([\da-f]{3}){1,2}$/, 'a colour such as #0b5ea8', (text) => text.toLowerCase()));
  const logo = z.string().check(
    z.trim(),
    without((text) => (isToken(text) ? 'must be known at synthesis' : flawInLogo(text))),
  );
  const rateLimits = Object.fromEntries(
    Object.entries(DEFAULT_RATE_LIMITS).map(([name, fallback]) => [name, integer(fallback, 0)]),
  ) as Record<keyof RateLimits, ReturnType<typeof integer>>;
  const megabytes = (fallback: number) => integer(fallback, 128, 10_240);

  return object({
    identityProviders: z._default(z.record(z.string(), provider).check(without(flawInProviderNames)), {}),
    staff: z.optional(object({ ...providerFields, rolesClaim: z._default(word, 'roles'), clientId: z.optional(word) })),
    branding: group({
      title: z._default(title, 'Battleship'),
      colors: group({ accent: color, sea: color }),
      logo: z.optional(logo),
    }),
    names: group({ filter: z.optional(z.boolean()), blocked: filterWords, allowed: filterWords }),
    rated: group({ requireIdentity: z.optional(z.boolean()) }),
    ruleSets: z._default(ruleSetsSchema(), {}),
    customRules: z._default(z.boolean(), true),
    seasons: z.prefault(
      z.union(
        [
          z.literal(false),
          object({
            every: z._default(z.enum(['month', 'quarter']), DEFAULT_SEASONS.every),
            minGames: integer(DEFAULT_SEASONS.minGames, 1, 1_000),
          }),
        ],
        'must be an object with every and minGames, or false',
      ),
      {},
    ),
    arenas: z.optional(repeatingArenasSchema()),
    corsOrigins: z._default(z.array(origin), ['*']),
    corsHeaders: z._default(z.array(header()).check(z.maxLength(20)), []),
    rateLimits: group(rateLimits),
    trustedProxy: z.optional(
      object({
        addressHeader: lowerCaseHeader,
        secretHeader: lowerCaseHeader,
        secrets: z.array(secret).check(z.minLength(1), z.maxLength(4)),
        required: z._default(z.boolean(), false),
      }),
    ),
    publicUrl: z.optional(publicUrl('http', 'https://play.example.com')),
    publicSocketUrl: z.optional(publicUrl('ws', 'wss://play.example.com/live')),
    events: z.optional(object({ types: z._default(z.array(z.enum(EVENT_TYPES)).check(z.minLength(1)), EVENT_TYPES) })),
    // A throttle of 0 would refuse every request.
    throttle: group({ rateLimit: integer(500, 1), burstLimit: integer(1_000, 1) }),
    memory: group({
      api: megabytes(1024),
      socket: megabytes(512),
      follower: megabytes(512),
      // Memory buys CPU, which the sweeper needs for a backlog. An idle sweep is short, and costs little at any size.
      sweeper: megabytes(1024),
      web: megabytes(512),
      staff: megabytes(1024),
    }),
    apiName: z.optional(z.string().check(z.trim(), z.minLength(1), z.maxLength(100))),
    webGame: z._default(z.boolean(), true),
    dashboard: z._default(z.boolean(), true),
  }).check(
    without(flawInSize),
    without(flawInStaff),
    without(({ trustedProxy, publicSocketUrl }) =>
      trustedProxy?.required && !publicSocketUrl && !isLocal
        ? 'must have publicSocketUrl for trustedProxy.required, or clients would be sent past the proxy and refused'
        : undefined,
    ),
    without(({ ruleSets, customRules }) =>
      customRules || offeredSets(ruleSets).length > 0
        ? undefined
        : 'must leave a set in ruleSets when customRules is false, or nobody could play a duel',
    ),
    without(({ ruleSets, arenas = [] }) => {
      const flaws = arenas.map((arena) => flawInArenaSet(ruleSets, arena));
      const index = flaws.findIndex(Boolean);
      return index < 0 ? undefined : `has arenas.${index}, whose ${flaws[index]}`;
    }),
    without(({ rated, identityProviders }) =>
      rated.requireIdentity && Object.keys(identityProviders).length === 0
        ? 'must have identityProviders for rated.requireIdentity, or nobody could play a rated duel'
        : undefined,
    ),
  );
}

/** The options, checked and with their defaults. */
export type Config = z.infer<ReturnType<typeof configSchema>>;

export type Provider = Config['identityProviders'][string];

/** These options shape only the stack. Functions do not get them, so changing one uploads no code. */
export const STACK_ONLY = [
  'throttle',
  'memory',
  'apiName',
  'publicUrl',
  'webGame',
  'dashboard',
] as const satisfies (keyof Config)[];

/** The options that handlers can read. */
export type FunctionConfig = Omit<Config, (typeof STACK_ONLY)[number]>;

/** The web function reads no other option. */
export const WEB_GAME_OPTIONS = ['branding', 'identityProviders'] as const satisfies (keyof Config)[];

export type WebGameConfig = Pick<Config, (typeof WEB_GAME_OPTIONS)[number]>;

/** Checks the options, and fills in their defaults. */
export function toConfig(options: unknown, checking: Checking): Config {
  function explain(refused: unknown): string | undefined {
    if (!checking.isToken?.(refused)) return undefined;
    return typeof refused === 'string'
      ? "It is a token for text, such as a CfnParameter's valueAsString"
      : "It is a token, such as a CfnParameter's value";
  }
  const config = validate(configSchema(checking), withoutNulls(options), checking.whole, explain);
  return checking.isLocal ? { ...config, arenas: config.arenas ?? hourlyArena(config.ruleSets) } : config;
}

/** The default of every option. */
export const defaultConfig = (): Config => toConfig({}, { whole: 'The defaults', strict: true });
