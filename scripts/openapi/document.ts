// The OpenAPI document of the players' API.
import type { z } from 'zod';
import { ACCOUNT_ROUTES } from '../../functions/contract/accounts.ts';
import { ARENA_ROUTES } from '../../functions/contract/arenas.ts';
import { BOARD_ROUTES } from '../../functions/contract/boards.ts';
import { DUEL_ROUTES } from '../../functions/contract/duels.ts';
import { EVENT_SOURCE, EVENT_TYPES, EVENTS, type EventType } from '../../functions/contract/events.ts';
import { EXPORT_ROUTES } from '../../functions/contract/export.ts';
import { FRIEND_ROUTES } from '../../functions/contract/friends.ts';
import { GAME_ROUTES } from '../../functions/contract/games.ts';
import { LIVE_ROUTES, SOCKET_MESSAGES } from '../../functions/contract/live.ts';
import { MODERATION_ROUTES } from '../../functions/contract/moderation.ts';
import { COMMON_MOVES, DUEL_MOVES } from '../../functions/contract/moves.ts';
import { DATA_ROUTES } from '../../functions/contract/player-data.ts';
import { PLAYER_ROUTES } from '../../functions/contract/players.ts';
import type { ProblemCode } from '../../functions/contract/problems.ts';
import { PROFILE_ROUTES } from '../../functions/contract/ratings.ts';
import { changesGames, type Route } from '../../functions/contract/route.ts';
import { ROUTES, type RouteId } from '../../functions/contract/routes.ts';
import { RULE_SET_ROUTES } from '../../functions/contract/rule-sets.ts';
import { PUBLIC_NAMES } from '../../functions/contract/schema.ts';
import { SERVICE_ROUTES } from '../../functions/contract/service.ts';
import { SHARING_ROUTES } from '../../functions/contract/sharing.ts';
import manifest from '../../package.json' with { type: 'json' };
import { EXAMPLES } from './examples.ts';
import { componentsOf, pathsOf, type Tag, uri } from './routes.ts';

type Schema = z.core.$ZodType;

const TAGS: Tag[] = [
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
  { name: 'friends', description: 'Friends, who is online, and emotes.', routes: FRIEND_ROUTES },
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
    description: 'Best ten-shot games, the rating ladders and their seasons, with exact ranks.',
    routes: BOARD_ROUTES,
  },
  { name: 'arenas', description: 'Timed tournaments.', routes: ARENA_ROUTES },
  { name: 'socket', description: 'Live updates, over a WebSocket.', routes: {} },
  { name: 'events', description: "What the deployer's own code hears, in EventBridge's envelope.", routes: {} },
  { name: 'service', description: 'The server itself.', routes: SERVICE_ROUTES },
];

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

const takesToken = ({ auth, tokenIf }: Route): boolean => auth !== 'none' || tokenIf !== undefined;

/** Any call is `forbidden` if it bypasses a proxy that the deployer requires. */
const errorsOf = (route: Route): ProblemCode[] => [
  'rate-limited',
  'forbidden',
  ...(takesToken(route) ? (['unauthorized', 'conflict'] as const) : []),
  ...(takesToken(route) && !route.whileSuspended ? (['suspended'] as const) : []),
  ...(route.alwaysServed ? [] : (['upgrade-required'] as const)),
  ...(changesGames(route) ? (['maintenance'] as const) : []),
];

export function buildDocument() {
  const paths = pathsOf<RouteId, Route>(ROUTES, TAGS, (route, id) => ({
    errors: errorsOf(route),
    example: EXAMPLES[id],
  }));
  const webhooks = {
    ...Object.fromEntries(EVENT_TYPES.map((type) => [type, { post: webhook(type) }])),
    socket: { post: socketMessages() },
  };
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
    webhooks,
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer', description: 'The token from sign-up or sign-in.' } },
      ...componentsOf({ paths, webhooks }),
    },
  };
}
