import * as z from 'zod/mini';
import type { RouteTable } from './route.ts';
import { described, named, without } from './schema.ts';
import { flawInName, tidy } from './text.ts';

export const NameRequest = named('NameRequest', () =>
  z.strictObject({ name: z.string().check(z.overwrite(tidy), without(flawInName)) }),
);

export const ShownPlayer = named('Player', () => z.object({ id: z.string(), name: z.string() }));

const Credentials = named('Credentials', () =>
  z.object({ player: ShownPlayer, token: described(z.string(), 'Shown once. Store it securely.') }),
);

const ME = '/v1/players/me';

export const PLAYER_ROUTES = {
  signUp: {
    method: 'POST',
    path: '/v1/players',
    summary: 'Sign up, and get a token',
    auth: 'none',
    limit: 'signUps',
    body: NameRequest,
    answer: Credentials,
    creates: true,
  },
  getMe: { method: 'GET', path: ME, summary: 'Get the caller', auth: 'fresh', answer: ShownPlayer },
  renameMe: {
    method: 'PATCH',
    path: ME,
    summary: 'Change name, on every board',
    auth: 'fresh',
    body: NameRequest,
    answer: ShownPlayer,
  },
  deleteMe: {
    method: 'DELETE',
    path: ME,
    summary: 'Erase the caller, their solo games and their scores, and resign their duels',
    auth: 'fresh',
  },
  replaceToken: {
    method: 'POST',
    path: `${ME}/token`,
    summary: 'Get a new token, whose first use retires the old one',
    auth: 'fresh',
    answer: Credentials,
  },
} as const satisfies RouteTable;
