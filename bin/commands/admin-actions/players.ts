// Finding players, and what support does for them.
import type { Admin } from '../../../functions/admin/index.ts';
import { toJson } from '../usage.ts';
import {
  type Actions,
  changing,
  columns,
  describeConfirmation,
  describePage,
  orElse,
  PAGING,
  REASON,
  type Result,
  reading,
} from './action.ts';
import { describeReport } from './moderation.ts';

const describePlayer = ({ id, name, banned, suspended }: Result<'unsuspend'>): string =>
  columns(id, JSON.stringify(name), banned && '(banned)', suspended && '(suspended)');

function describeAccount(account: Result<'show'>): string[] {
  const { createdAt, suspended, suspendedUntil, sessions, identities, rating, duelRecord, scores, duels, reports } =
    account;
  const best = scores.find(({ board }) => board === 'ten-shot/all');
  return [
    describePlayer(account),
    `Signed up: ${createdAt ?? 'unknown'}`,
    ...(suspended ? [`Suspended until: ${suspendedUntil ?? 'further notice'}`] : []),
    ...(account.nameLocked ? ['Name: locked'] : []),
    `Sessions: ${sessions.length}`,
    `Identities: ${identities.map(({ provider }) => provider).join(', ') || 'none'}`,
    `Recovery key: ${account.hasRecoveryKey ? 'yes' : 'no'}`,
    `Rating: ${rating ? `${rating.value}${rating.provisional ? ', provisional' : ''}, rank ${rating.rank ?? 'none'}, rated games ${rating.games}` : 'none'}`,
    `Duels won and lost: ${duelRecord.won}, ${duelRecord.lost}`,
    `Best ten-shot score: ${best?.score ?? 'none'}`,
    `Unfinished duels: ${duels.length}`,
    `Reports about them: ${reports.length}`,
    ...reports.flatMap(describeReport),
  ];
}

const describeItem = (item: Result<'getData'>): string =>
  columns(item.key, `v${item.version}`, item.public && '(public)', JSON.stringify(item.value));

const nameOf = async (admin: Admin, id: string) => `${JSON.stringify((await admin.getPlayer({ id })).name)} (${id})`;

export const PLAYER_ACTIONS: Actions = {
  'find <name>': {
    description: 'Find players by their name, or a part of it',
    prepare: ({ args: [name = ''] }) =>
      reading(
        (admin) => admin.find(name),
        (players) => orElse(players.map(describePlayer), 'No player has such a name.'),
      ),
  },
  'find-identity <provider> <subject>': {
    description: 'Find the player who signs in with an identity',
    prepare: ({ args: [provider, subject] }) =>
      reading(
        (admin) => admin.findPlayers({ provider, subject }),
        ({ items }) =>
          orElse(
            items.map((player) => describePlayer({ ...player, banned: player.bannedFromLeaderboards })),
            'No player has that identity.',
          ),
      ),
  },
  'show <player>': {
    description: "Show a player's account, and the reports about them",
    prepare: ({ id }) => reading((admin) => admin.show(id), describeAccount),
  },
  'friends <player>': {
    description: "List a player's friends and friend requests",
    options: PAGING,
    prepare: ({ id, limit, cursor }) =>
      reading(
        (admin) => admin.listFriends({ id, limit, cursor }),
        describePage((it) => columns(it.id, JSON.stringify(it.name), it.status), 'No friends or requests.'),
      ),
  },
  'export <player>': {
    description: "Print a player's own export",
    prepare: ({ id }) =>
      reading(
        (admin) => admin.export(id),
        (all) => JSON.stringify(all, null, 2).split('\n'),
      ),
  },
  'delete <player>': {
    description: 'Delete a player, for good',
    options: REASON,
    question: async (admin, { id }) => `Delete ${await nameOf(admin, id)}, with their games, scores and data?`,
    prepare: ({ id, reason }) => changing((admin) => admin.deletePlayer({ id, reason })),
  },
  'recover <player>': {
    description: 'Print a link code that signs a device in as this player',
    options: REASON,
    prepare: ({ id, reason }) =>
      reading(
        (admin) => admin.createLinkCode({ id, reason }),
        (it) => describeConfirmation({ ...it, done: `Link code: ${it.code}. It works once, until ${it.expiresAt}.` }),
      ),
  },
  'data <player> [key]': {
    description: "Print a player's data, or one item of it",
    prepare: ({ id, args: [, key] }) =>
      key === undefined
        ? reading(
            (admin) => admin.listData({ id }),
            ({ items }) => orElse(items.map(describeItem), 'The player has no data.'),
          )
        : reading((admin) => admin.getData({ id, key: key.trim() }), describeItem),
  },
  'put-data <player> <key> <json>': {
    description: "Write one item of a player's data",
    options: { '--public': "Show it in the player's profile. For server. keys only", ...REASON },
    prepare({ id, args: [, key = '', json = ''], reason, public: isPublic }) {
      const value = toJson('The value', json);
      return changing((admin) => admin.putData({ id, key: key.trim(), value, public: isPublic, reason }));
    },
  },
  'delete-data <player> <key>': {
    description: "Delete one item of a player's data",
    options: REASON,
    question: async (admin, { id, args: [, key] }) => `Delete ${JSON.stringify(key)} of ${await nameOf(admin, id)}?`,
    prepare: ({ id, args: [, key = ''], reason }) =>
      changing((admin) => admin.deleteData({ id, key: key.trim(), reason })),
  },
};
