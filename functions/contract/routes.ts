import type { output } from 'zod/mini';
import { ACCOUNT_ROUTES } from './accounts.ts';
import { ARENA_ROUTES } from './arenas.ts';
import { BOARD_ROUTES } from './boards.ts';
import { DUEL_ROUTES } from './duels.ts';
import { EXPORT_ROUTES } from './export.ts';
import { FRIEND_ROUTES } from './friends.ts';
import { GAME_ROUTES } from './games.ts';
import { LIVE_ROUTES } from './live.ts';
import { MODERATION_ROUTES } from './moderation.ts';
import { MOVE_ROUTES } from './moves.ts';
import { DATA_ROUTES } from './player-data.ts';
import { PLAYER_ROUTES } from './players.ts';
import { PROFILE_ROUTES } from './ratings.ts';
import { RULE_SET_ROUTES } from './rule-sets.ts';
import { SERVICE_ROUTES } from './service.ts';
import { SHARING_ROUTES } from './sharing.ts';

/** The whole API. Routing, checking, rate limits, the OpenAPI document and the SDK's types all come from this table. */
export const ROUTES = {
  ...SERVICE_ROUTES,
  ...PLAYER_ROUTES,
  ...ACCOUNT_ROUTES,
  ...EXPORT_ROUTES,
  ...DATA_ROUTES,
  ...MODERATION_ROUTES,
  ...FRIEND_ROUTES,
  ...GAME_ROUTES,
  ...SHARING_ROUTES,
  ...MOVE_ROUTES,
  ...DUEL_ROUTES,
  ...RULE_SET_ROUTES,
  ...LIVE_ROUTES,
  ...BOARD_ROUTES,
  ...ARENA_ROUTES,
  // After `/players/me`, which would otherwise pass for an id.
  ...PROFILE_ROUTES,
};

export type RouteId = keyof typeof ROUTES;

export type AnswerOf<Id extends RouteId> = (typeof ROUTES)[Id] extends { answer: infer Schema }
  ? output<Schema>
  : undefined;
