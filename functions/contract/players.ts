import * as z from 'zod/mini';
import type { RouteTable } from './route.ts';
import { described, named, optional, without } from './schema.ts';
import { flawInName, flawInSessionLabel, tidy } from './text.ts';

export const playerName = () => z.string().check(z.overwrite(tidy), without(flawInName));

export const sessionLabel = () =>
  optional(
    z.string().check(z.overwrite(tidy), without(flawInSessionLabel)),
    "For a sign-up or a sign-in: what to call this device in the player's list of sessions. Up to 40 characters and 256 bytes.",
  );

export const CHALLENGERS = ['anyone', 'friends', 'nobody'] as const;

/** Sign-up and a later change share this schema, since generated clients would break if either route's took a new name. */
export const NameRequest = named('NameRequest', () =>
  z
    .strictObject({
      name: optional(playerName(), 'From 1 to 32 characters, in any script. A sign-up needs it.'),
      label: sessionLabel(),
      challenges: optional(z.enum(CHALLENGERS), 'Not for a sign-up: who may challenge the player.'),
      hidden: optional(z.boolean(), 'Not for a sign-up: whether the player never shows as online.'),
    })
    .check(
      without(({ name, challenges, hidden }) =>
        (name ?? challenges ?? hidden) === undefined
          ? 'must have name. To change a player, challenges or hidden is enough'
          : undefined,
      ),
    ),
);

export const privacyFields = () => ({
  challenges: optional(
    z.string(),
    "Who may challenge the player: `anyone`, `friends` or `nobody`. Only the player's own has it.",
  ),
  hidden: optional(z.boolean(), "Whether the player never shows as online. Only the player's own has it."),
});

export const ShownPlayer = named('Player', () =>
  z.object({
    id: described(z.string(), "The player's id."),
    name: described(z.string(), 'Not unique.'),
    hasRecoveryKey: optional(z.boolean(), 'Whether the player has a recovery key. Only `/v1/players/me` gives it.'),
    ...privacyFields(),
  }),
);

export const Credentials = named('Credentials', () =>
  z.object({
    player: described(ShownPlayer, 'Whose token it is.'),
    token: described(z.string(), 'Shown once. Store it securely.'),
  }),
);

export const ME = '/v1/players/me';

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
    keyed: true,
    errors: ['name-refused'],
  },
  getMe: {
    method: 'GET',
    path: ME,
    summary: 'Get the caller',
    auth: 'fresh',
    whileSuspended: true,
    answer: ShownPlayer,
  },
  renameMe: {
    method: 'PATCH',
    path: ME,
    summary: 'Change the name on every board, who may challenge, or whether to show as online',
    limit: 'changes',
    auth: 'fresh',
    body: NameRequest,
    answer: ShownPlayer,
    errors: ['name-refused'],
  },
  deleteMe: {
    method: 'DELETE',
    path: ME,
    summary: 'Erase the caller, their solo games and their scores, and resign their duels',
    boundedBy: 'signUps',
    auth: 'fresh',
    whileSuspended: true,
  },
  replaceToken: {
    method: 'POST',
    path: `${ME}/token`,
    summary: 'Get a new token for this session, whose first use retires the old one',
    limit: 'changes',
    auth: 'fresh',
    answer: Credentials,
  },
} as const satisfies RouteTable;
