import type { ProblemCode } from '../../functions/contract/problems.ts';
import type { ResponseOf } from '../../functions/contract/responses.ts';
import type { RouteId } from '../../functions/contract/routes.ts';
import * as examples from './examples.ts';

export const TAGS = {
  players: 'Signing up, tokens, names and deletion.',
  games: 'Calls for every mode.',
  duels: 'Calls for the two-player game.',
  leaderboards: 'Best ten-shot games, with exact ranks.',
  service: 'The server itself.',
};

export interface Description<Id> {
  readonly tag: keyof typeof TAGS;
  readonly summary: string;
  /** Beyond those that follow from the operation's token, key and path. */
  readonly errors?: readonly ProblemCode[];
  readonly request?: object;
  readonly response?: ResponseOf<Id>;
}

const { afterShot, credentials, duelAfter, entry, newGame, player, ship, square } = examples;
const MOVE = ['wrong-mode', 'game-over'] as const;
const PLACING = [
  ...MOVE,
  'not-started',
  'already-started',
  'off-board',
  'overlap',
  'touching',
  'wrong-length',
] as const;
const FIRING = [...MOVE, 'not-started', 'not-your-turn', 'already-fired', 'off-board'] as const;

export const DESCRIPTIONS: { readonly [Id in RouteId]: Description<Id> } = {
  getHealth: { tag: 'service', summary: 'Check that the API answers', response: { status: 'ok' } },
  getOpenApi: { tag: 'service', summary: 'Get this document', response: { openapi: '3.1.0' } },

  signUp: {
    tag: 'players',
    summary: 'Sign up, and get a token',
    request: { name: player.name },
    response: credentials,
  },
  getMe: { tag: 'players', summary: 'Get the caller', response: player },
  renameMe: {
    tag: 'players',
    summary: 'Change name, on every board',
    request: { name: player.name },
    response: player,
  },
  deleteMe: { tag: 'players', summary: 'Erase the caller, their solo games and their scores, and resign their duels' },
  replaceToken: {
    tag: 'players',
    summary: 'Get a new token, whose first use retires the old one',
    response: credentials,
  },

  createGame: {
    tag: 'games',
    summary: 'Create a game',
    errors: ['not-found'],
    request: { mode: 'ten-shot' },
    response: newGame,
  },
  listGames: { tag: 'games', summary: "List the caller's games, newest first", response: { items: [afterShot] } },
  getGame: { tag: 'games', summary: 'Get a game', response: afterShot },
  deleteGame: {
    tag: 'games',
    summary: 'Delete a solo game or a waiting duel',
    errors: ['already-started', 'game-over'],
  },
  placeShip: { tag: 'games', summary: 'Place one ship', errors: PLACING, request: ship, response: examples.placed },
  startGame: {
    tag: 'games',
    summary: 'End placing',
    errors: [...MOVE, 'not-started', 'already-started', 'fleet-incomplete'],
    response: examples.started,
  },
  fire: {
    tag: 'games',
    summary: 'Fire one shot',
    errors: FIRING,
    request: square,
    response: { result: afterShot.shots[0]!.result, ship: afterShot.shots[0]!.ship, game: afterShot },
  },
  saveGame: {
    tag: 'games',
    summary: 'Name a game, and stop it from expiring',
    request: { label: 'Lunch break' },
    response: { ...afterShot, saved: true, label: 'Lunch break' },
  },
  getScore: {
    tag: 'games',
    summary: "Get a game's score",
    response: { score: 0, sunk: [], shotsFired: 1, finished: false, ranked: true },
  },

  joinGame: {
    tag: 'duels',
    summary: 'Accept an invite',
    errors: ['not-found'],
    request: { invite: 'K7QM3XWD' },
    response: duelAfter(1),
  },
  placeFleet: {
    tag: 'duels',
    summary: 'Place or replace the whole fleet',
    errors: [...PLACING, 'fleet-incomplete'],
    request: { ships: [ship] },
    response: duelAfter(2),
  },
  fireSalvo: {
    tag: 'duels',
    summary: 'Fire a salvo',
    errors: [...FIRING, 'wrong-length'],
    request: { shots: [square] },
    response: { results: duelAfter(6).shots, game: duelAfter(6) },
  },
  resign: { tag: 'duels', summary: 'Resign', errors: MOVE, response: duelAfter(7) },
  rematch: {
    tag: 'duels',
    summary: 'Offer or accept a rematch',
    errors: [...MOVE, 'not-started', 'not-finished'],
    response: duelAfter(0),
  },
  createSocketTicket: { tag: 'duels', summary: 'Get a URL for live updates', response: examples.ticket },

  getLeaderboard: { tag: 'leaderboards', summary: 'Get a page of a board', response: { items: [entry], total: 1 } },
  getStanding: {
    tag: 'leaderboards',
    summary: "Get a player's rank and neighbours",
    response: { entry, total: 1, above: [], below: [] },
  },
};

export const PARAMETERS: Record<string, string> = {
  id: "The game's or the player's id.",
  board: 'Always `ten-shot`.',
  status: 'Only games with this status.',
  saved: 'Only games that the caller has, or has not, saved.',
  limit: 'The most items on a page. A short page may still have a next one.',
  cursor: 'The `nextCursor` of the page before.',
  period: 'All time, an ISO week or a day, in UTC.',
  date: 'Any day, as YYYY-MM-DD, of a past week or day.',
  players: 'Makes a board of these players alone, ranked among themselves.',
  around: 'How many neighbours to give on each side.',
  'Idempotency-Key': 'Makes the call safe to repeat: a repeat changes nothing, and gets the same result.',
  'Skip-Socket': "A ticket's `socketId`. That socket is not pushed the game, which is in this answer.",
  'If-None-Match': 'An earlier ETag. If nothing has changed, the answer is 304.',
};
