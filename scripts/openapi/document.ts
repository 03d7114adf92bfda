import { z } from 'zod';
import { ACCOUNT_ROUTES } from '../../functions/contract/accounts.ts';
import { BOARD_ROUTES } from '../../functions/contract/boards.ts';
import { DUEL_ROUTES } from '../../functions/contract/duels.ts';
import { EVENT_SOURCE, EVENT_TYPES, EVENTS, type EventType } from '../../functions/contract/events.ts';
import { EXPORT_ROUTES } from '../../functions/contract/export.ts';
import { GAME_ROUTES } from '../../functions/contract/games.ts';
import { LIMITS } from '../../functions/contract/limits.ts';
import { LIVE_ROUTES, SOCKET_MESSAGES } from '../../functions/contract/live.ts';
import { MODERATION_ROUTES } from '../../functions/contract/moderation.ts';
import { COMMON_MOVES, DUEL_MOVES, GAME } from '../../functions/contract/moves.ts';
import { DATA_ROUTES } from '../../functions/contract/player-data.ts';
import { PLAYER_ROUTES } from '../../functions/contract/players.ts';
import { PROBLEMS, type ProblemCode } from '../../functions/contract/problems.ts';
import { PROFILE_ROUTES } from '../../functions/contract/ratings.ts';
import { changesGames, type Route, statusOf } from '../../functions/contract/route.ts';
import { ROUTES, type RouteId } from '../../functions/contract/routes.ts';
import { RULE_SET_ROUTES } from '../../functions/contract/rule-sets.ts';
import { PUBLIC_NAMES } from '../../functions/contract/schema.ts';
import { SERVICE_ROUTES } from '../../functions/contract/service.ts';
import { SHARING_ROUTES } from '../../functions/contract/sharing.ts';
import manifest from '../../package.json' with { type: 'json' };
import { EXAMPLES } from './examples.ts';

type Schema = z.core.$ZodType;

/** Generators make a class of each tag, so a route keeps its tag for good. */
const TAGS = [
  {
    name: 'players',
    description: 'Signing up, tokens, names, profiles and deletion.',
    routes: { ...PLAYER_ROUTES, ...PROFILE_ROUTES },
  },
  {
    name: 'accounts',
    description: 'Signing in on more devices, and exporting.',
    routes: { ...ACCOUNT_ROUTES, ...EXPORT_ROUTES },
  },
  { name: 'data', description: 'Settings, rewards and other values that are kept with a player.', routes: DATA_ROUTES },
  { name: 'moderation', description: 'Blocks and reports.', routes: MODERATION_ROUTES },
  {
    name: 'games',
    description: 'Calls for every mode.',
    routes: { ...GAME_ROUTES, ...SHARING_ROUTES, ...COMMON_MOVES },
  },
  {
    name: 'duels',
    description: 'Calls for the two-player game.',
    routes: { ...DUEL_ROUTES, ...RULE_SET_ROUTES, ...DUEL_MOVES, ...LIVE_ROUTES },
  },
  {
    name: 'leaderboards',
    description: 'Best ten-shot games and the rating ladder, with exact ranks.',
    routes: BOARD_ROUTES,
  },
  { name: 'socket', description: 'Live updates, over a WebSocket.', routes: {} },
  { name: 'events', description: "What the deployer's own code hears, in EventBridge's envelope.", routes: {} },
  { name: 'service', description: 'The server itself.', routes: SERVICE_ROUTES },
];

/** For paths and headers. A query parameter is described in its schema. */
const PARAMETERS: Record<string, string> = {
  id: 'The id of the game, the player or the session.',
  code: 'The code of the invite, or of the shared game.',
  provider: "The identity provider's name on this server.",
  key: 'A letter or a digit, and then up to 63 letters, digits, dots, - or _.',
  board: 'Always `ten-shot`.',
  'Idempotency-Key': 'Makes the call safe to repeat: a repeat changes nothing, and gets the same result.',
  'Skip-Socket': "A ticket's `socketId`. That socket is not pushed the game, which is in this answer.",
  'Shots-Before': 'The length of `shots` when the player aimed. If it has changed, the answer is `not-your-turn`.',
  'Api-Revision': 'Send 2 if the app can play extended duels: other board sizes, ships longer than 5 and chess clocks.',
  'If-None-Match':
    'An earlier ETag. If nothing has changed, a read answers 304. On a write, `*` asks that the key be new.',
  'If-Match': "The item's ETag, or its version. If the item has changed, the answer is 412.",
};

const uri = (id: string) => `#/components/schemas/${id}`;

/** Generators read JavaScript's safe-integer bounds as real limits, and a closed answer as one that can never grow. */
function simplify({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.format === 'date-time' || jsonSchema.format === 'date') delete jsonSchema.pattern;
}

function components() {
  const { schemas } = z.toJSONSchema(PUBLIC_NAMES, { uri, io: 'input', override: simplify });
  return Object.fromEntries(Object.entries(schemas).map(([id, { $schema, $id, ...schema }]) => [id, schema]));
}

function json(schema: Schema, example: unknown) {
  const id = PUBLIC_NAMES.get(schema)?.id;
  return { 'application/json': { schema: id ? { $ref: uri(id) } : { type: 'object' }, example } };
}

const extendedDuelsOn = ({ path, extendedDuels }: Route) => (path.startsWith(GAME) ? 'refused' : extendedDuels);

function parameters(route: Route) {
  const { path, query, keyed, cache, conditional, fires } = route;
  const parameter = (name: string, place: string, { description, ...schema }: Record<string, unknown>) => ({
    name,
    in: place,
    description: description ?? PARAMETERS[name],
    required: place === 'path',
    schema,
    ...(name === 'players' && { style: 'form', explode: false }),
  });
  const text = { type: 'string' };
  const fields = query ? z.toJSONSchema(query, { io: 'output', override: simplify }).properties : {};
  return [
    ...[...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => parameter(name!, 'path', text)),
    ...Object.entries(fields ?? {}).map(([name, schema]) => parameter(name, 'query', Object(schema))),
    ...(keyed ? [parameter('Idempotency-Key', 'header', { ...text, maxLength: LIMITS.idempotencyKeyLength })] : []),
    ...(fires ? [parameter('Skip-Socket', 'header', text)] : []),
    ...(fires
      ? [parameter('Shots-Before', 'header', { type: 'integer', minimum: 0, maximum: LIMITS.shotsBefore })]
      : []),
    ...(conditional ? [parameter('If-Match', 'header', text)] : []),
    ...(cache || conditional ? [parameter('If-None-Match', 'header', text)] : []),
    ...(extendedDuelsOn(route)
      ? [parameter('Api-Revision', 'header', { type: 'integer', minimum: 1, maximum: 999 })]
      : []),
  ];
}

function errorResponses(route: Route) {
  const { auth, whileSuspended, keyed, path, errors = [] } = route;
  const codes = new Set<ProblemCode>([
    ...(['invalid-request', 'method-not-allowed', 'too-large', 'rate-limited', 'internal', 'unavailable'] as const),
    ...(auth === 'none' ? [] : (['unauthorized', 'conflict'] as const)),
    ...(auth === 'none' || whileSuspended ? [] : (['suspended'] as const)),
    ...(path.includes('{') ? (['not-found'] as const) : []),
    ...(keyed ? (['idempotency-mismatch'] as const) : []),
    ...(route.conditional ? (['precondition-failed'] as const) : []),
    ...(route.alwaysServed ? [] : (['upgrade-required'] as const)),
    ...(changesGames(route) ? (['maintenance'] as const) : []),
    ...errors,
  ]);
  const byStatus: Record<string, ProblemCode[]> = {};
  for (const code of codes) byStatus[PROBLEMS[code][0]] = [...(byStatus[PROBLEMS[code][0]] ?? []), code];
  const retryAfter = { 'Retry-After': { description: 'Seconds to wait.', schema: { type: 'integer' } } };
  return Object.fromEntries(
    Object.entries(byStatus).map(([status, group]) => {
      const examples = Object.fromEntries(group.map((code) => [code, { $ref: `#/components/examples/${code}` }]));
      const response = {
        description: group.map((code) => `\`${code}\``).join(', '),
        ...((status === '429' || status === '503') && { headers: retryAfter }),
        content: { 'application/problem+json': { schema: { $ref: uri('Problem') }, examples } },
      };
      return [status, response];
    }),
  );
}

function operation(id: RouteId, route: Route) {
  const { summary, answer } = route;
  const example = EXAMPLES[id];
  const etag = route.cache && { headers: { ETag: { description: 'For If-None-Match.', schema: { type: 'string' } } } };
  return {
    operationId: id,
    tags: TAGS.filter(({ routes }) => id in routes).map(({ name }) => name),
    summary,
    security: route.auth === 'none' ? [] : [{ token: [] }],
    parameters: parameters(route),
    ...(route.body && {
      requestBody: { required: !route.body.safeParse({}).success, content: json(route.body, example.request) },
    }),
    responses: {
      [statusOf(route)]: { description: 'Success.', ...etag, ...(answer && { content: json(answer, example.answer) }) },
      ...(etag && { 304: { description: 'Not modified.', ...etag } }),
      ...errorResponses(route),
    },
  };
}

/** Not an HTTP call on a stack, but the nearest thing that OpenAPI has, and exactly what `serve --events` sends. */
function webhook(type: EventType) {
  const name = PUBLIC_NAMES.get(EVENTS[type])!.id;
  const properties = {
    source: { const: EVENT_SOURCE, description: 'The same for every event.' },
    'detail-type': { const: type, description: 'Which event this is.' },
    detail: { $ref: uri(name), description: 'What happened.' },
  };
  const schema = { type: 'object', properties, required: Object.keys(properties) };
  return {
    operationId: `on${name}`,
    tags: ['events'],
    summary: `Hear of ${type}`,
    security: [],
    requestBody: { required: true, content: { 'application/json': { schema } } },
    responses: { '2XX': { description: 'Taken.' }, '4XX': { description: 'The local server tries again.' } },
  };
}

/** OpenAPI has no sockets. A webhook is its nearest thing: what the socket sends is the request, and what it takes the answer. */
function socketMessages() {
  const anyOf = (messages: readonly Schema[]) => ({
    'application/json': {
      schema: { oneOf: messages.map((message) => ({ $ref: uri(PUBLIC_NAMES.get(message)!.id) })) },
    },
  });
  return {
    operationId: 'onSocketMessage',
    tags: ['socket'],
    summary: 'The messages on the WebSocket',
    description:
      'Not an HTTP call. Open the `url` from `POST /v1/socket-tickets`. Ignore any `type` that you do not know.',
    security: [],
    requestBody: { required: true, description: 'What the server sends.', content: anyOf(SOCKET_MESSAGES.received) },
    responses: {
      '2XX': { description: 'What a client sends.', content: anyOf(SOCKET_MESSAGES.sent) },
      '4XX': { description: 'A ticket that is used or lapsed does not open a socket.' },
    },
  };
}

export function buildDocument() {
  const paths: Record<string, object> = {};
  for (const [id, route] of Object.entries(ROUTES)) {
    paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: operation(id as RouteId, route) };
  }
  const examples = Object.entries(PROBLEMS).map(([code, [status, title]]) => [
    code,
    { value: { title, status, code, detail: `${title}.`, requestId: 'Kx3mQhVbIAMEVxg=' } },
  ]);
  return {
    openapi: '3.1.0',
    info: {
      title: 'Battleship API',
      version: manifest.version,
      description:
        'Ten-shot, practice and duels, with a global leaderboard. Ignore fields and codes that you do not know. ' +
        'In a request, null for an optional field means that it is absent. ' +
        'Send `Client-Version: <name>/<version>` with every call, so that staff can retire old versions of the app. ' +
        "The gateway's own 429 and 5xx answers have no `code` and no `Retry-After`.",
    },
    servers: [{ url: '/', description: 'The server that gave this document.' }],
    tags: TAGS.map(({ name, description }) => ({ name, description })),
    paths,
    webhooks: {
      ...Object.fromEntries(EVENT_TYPES.map((type) => [type, { post: webhook(type) }])),
      socket: { post: socketMessages() },
    },
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer', description: 'The token from sign-up or sign-in.' } },
      schemas: components(),
      examples: Object.fromEntries(examples),
    },
  };
}
