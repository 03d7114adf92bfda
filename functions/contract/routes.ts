import type { ZodMiniType } from 'zod/mini';
import * as requests from './requests.ts';

export interface Route {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  readonly path: string;
  /** By default a token is needed, and its check may be up to a minute old. `fresh` checks it again. */
  readonly auth?: 'none' | 'fresh';
  readonly body?: ZodMiniType;
  readonly query?: ZodMiniType;
  /** 200 by default. */
  readonly status?: 201 | 204;
  /** An answer that may be cached also gets an ETag. */
  readonly cache?: string;
  /** Takes an Idempotency-Key. */
  readonly keyed?: true;
  /** Takes a Skip-Socket header. */
  readonly skipsSocket?: true;
}

const ME = '/v1/players/me';
const GAME = '/v1/games/{id}';
const BOARD = '/v1/leaderboards/{board}';

/** The whole API. Routing, validation and the OpenAPI document are all made from this table. */
export const ROUTES = {
  getHealth: { method: 'GET', path: '/v1/health', auth: 'none' },
  getOpenApi: { method: 'GET', path: '/v1/openapi.json', auth: 'none', cache: 'public, max-age=300' },

  signUp: { method: 'POST', path: '/v1/players', auth: 'none', body: requests.NameRequest, status: 201 },
  getMe: { method: 'GET', path: ME, auth: 'fresh' },
  renameMe: { method: 'PATCH', path: ME, auth: 'fresh', body: requests.NameRequest },
  deleteMe: { method: 'DELETE', path: ME, auth: 'fresh', status: 204 },
  replaceToken: { method: 'POST', path: `${ME}/token`, auth: 'fresh' },

  createGame: { method: 'POST', path: '/v1/games', body: requests.NewGameRequest, status: 201, keyed: true },
  listGames: { method: 'GET', path: '/v1/games', query: requests.GameListQuery },
  joinGame: { method: 'POST', path: '/v1/games/join', body: requests.JoinRequest, keyed: true },
  getGame: { method: 'GET', path: GAME, cache: 'private, no-cache' },
  deleteGame: { method: 'DELETE', path: GAME, status: 204, keyed: true },
  placeShip: { method: 'POST', path: `${GAME}/ships`, body: requests.Ship, keyed: true },
  placeFleet: { method: 'PUT', path: `${GAME}/fleet`, body: requests.FleetRequest, keyed: true },
  startGame: { method: 'POST', path: `${GAME}/start`, keyed: true },
  fire: { method: 'POST', path: `${GAME}/shots`, body: requests.Square, keyed: true, skipsSocket: true },
  fireSalvo: { method: 'POST', path: `${GAME}/salvos`, body: requests.SalvoRequest, keyed: true, skipsSocket: true },
  saveGame: { method: 'POST', path: `${GAME}/save`, body: requests.SaveRequest, keyed: true },
  getScore: { method: 'GET', path: `${GAME}/score` },
  resign: { method: 'POST', path: `${GAME}/resign`, keyed: true },
  rematch: { method: 'POST', path: `${GAME}/rematch`, keyed: true },
  createSocketTicket: { method: 'POST', path: '/v1/socket-tickets', auth: 'fresh' },

  getLeaderboard: { method: 'GET', path: BOARD, auth: 'none', query: requests.BoardQuery, cache: 'public, max-age=5' },
  getStanding: {
    method: 'GET',
    path: `${BOARD}/players/{id}`,
    auth: 'none',
    query: requests.StandingQuery,
    cache: 'no-cache',
  },
} as const satisfies Record<string, Route>;

export type RouteId = keyof typeof ROUTES;
