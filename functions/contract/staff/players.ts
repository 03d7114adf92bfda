// Finding players, and what support does for them.
import * as z from 'zod/mini';
import { accountFields } from '../export.ts';
import { ShownFriend } from '../friends.ts';
import { DataItem, DataList, dataItemFields, dataValue } from '../player-data.ts';
import { HistoryQuery, RatedGame } from '../ratings.ts';
import { described, named, optional, pageFields, time, without } from '../schema.ts';
import {
  BASE,
  Confirmation,
  confirmationFields,
  type OperationTable,
  OptionalReasonRequest,
  optionalReason,
  PLAYER,
  pageOf,
} from './schema.ts';

const bannedFromLeaderboards = () => described(z.boolean(), 'Kept off the leaderboards. The player can still play.');

export function summaryFields() {
  const { id, name, suspended, suspendedUntil } = accountFields();
  return { id, name, bannedFromLeaderboards: bannedFromLeaderboards(), suspended, suspendedUntil };
}

export type PlayerSummary = z.infer<z.ZodMiniObject<ReturnType<typeof summaryFields>>>;

const lastActiveOn = () => optional(z.iso.date(), 'The latest UTC day on which the player made a call.');

const FoundPlayer = named('FoundPlayer', () =>
  z.object({
    ...summaryFields(),
    createdAt: accountFields().createdAt,
    lastActiveOn: lastActiveOn(),
    rating: optional(z.int(), 'After a first rated game.'),
    duelsPlayed: described(z.int(), 'Against people.'),
    providers: described(z.array(z.string()), 'The identity providers that they sign in with.'),
  }),
);

const StaffAccount = named('StaffAccount', () => {
  const { banned: _banned, ...fields } = accountFields();
  return z.object({
    ...fields,
    bannedFromLeaderboards: bannedFromLeaderboards(),
    lastActiveOn: lastActiveOn(),
  });
});

const SearchQuery = z.lazy(() => {
  const text = () => z.string().check(z.trim(), z.minLength(1), z.maxLength(256));
  return z
    .strictObject({
      name: optional(
        text(),
        'A name or a part of one, in any case and with or without accents. Six or more hex digits also match the start of an id.',
      ),
      provider: optional(text(), "With `subject`, in place of `name`: an identity provider's name on this server."),
      subject: optional(text(), "The `sub` of the player's ID tokens."),
      ...pageFields(),
    })
    .check(
      without(({ name, provider, subject }) =>
        (name ? !provider && !subject : provider && subject)
          ? undefined
          : 'must have either name, or provider and subject',
      ),
    );
});

const DATA_ITEM = `${PLAYER}/data/{key}`;

export const PLAYER_OPERATIONS = {
  findPlayers: {
    role: 'viewer',
    method: 'GET',
    path: `${BASE}/players`,
    summary: 'Find players by name, or by identity',
    query: SearchQuery,
    answer: pageOf('PlayerList', FoundPlayer, 'Whole names first. A page with no items may still have a next one.'),
  },
  getPlayer: { role: 'viewer', method: 'GET', path: PLAYER, summary: "Get a player's account", answer: StaffAccount },
  listRatings: {
    role: 'viewer',
    method: 'GET',
    path: `${PLAYER}/ratings`,
    summary: "List a player's rating after each rated game",
    query: HistoryQuery,
    answer: pageOf('StaffRatingList', RatedGame, 'Newest first.'),
  },
  listFriends: {
    role: 'viewer',
    method: 'GET',
    path: `${PLAYER}/friends`,
    summary: "List a player's friends and friend requests",
    query: z.lazy(() => z.strictObject(pageFields())),
    answer: pageOf('StaffFriendList', ShownFriend, 'As the player sees them, but without `online`.'),
  },
  deletePlayer: {
    role: 'admin',
    method: 'DELETE',
    path: PLAYER,
    summary: 'Erase a player for good',
    body: OptionalReasonRequest,
    answer: Confirmation,
  },
  createLinkCode: {
    role: 'admin',
    method: 'POST',
    path: `${PLAYER}/link-codes`,
    summary: 'Make a code that lets its holder become this player',
    body: OptionalReasonRequest,
    answer: named('StaffLinkCode', () =>
      z.object({
        code: described(z.string(), 'It signs one device in. Give it only to someone who has proved to be the player.'),
        expiresAt: described(time(), 'Ten minutes from now.'),
        ...confirmationFields(),
      }),
    ),
    creates: true,
  },
  listData: { role: 'admin', method: 'GET', path: `${PLAYER}/data`, summary: "List a player's data", answer: DataList },
  getData: {
    role: 'admin',
    method: 'GET',
    path: DATA_ITEM,
    summary: "Get one item of a player's data",
    answer: DataItem,
  },
  putData: {
    role: 'admin',
    method: 'PUT',
    path: DATA_ITEM,
    summary: "Write one item of a player's data",
    body: named('StaffDataRequest', () =>
      z.strictObject({
        value: dataValue(),
        public: optional(
          z.boolean(),
          "Shows the value in the player's profile. For `server.` keys only. Default: false.",
        ),
        reason: optionalReason(),
      }),
    ),
    holdsAnyJson: true,
    answer: named('DataChange', () => z.object({ ...dataItemFields(), ...confirmationFields() })),
    keyed: true,
    conditional: true,
    errors: ['limit-reached'],
  },
  deleteData: {
    role: 'admin',
    method: 'DELETE',
    path: DATA_ITEM,
    summary: "Delete one item of a player's data",
    body: OptionalReasonRequest,
    answer: Confirmation,
    conditional: true,
  },
} as const satisfies OperationTable;
