// What holds for every kind of stored item. A new kind fails these tests until `useEveryFeature` has stored one.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { PutCommand } from '@aws-sdk/lib-dynamodb';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { LIFECYCLES } from '../../functions/app/lifecycles.ts';
import { STREAMED_TABLES } from '../../functions/app/stream-filters.ts';
import { SCORE_BOARDS, TEN_SHOT } from '../../functions/boards/leaderboards.ts';
import { postScores } from '../../functions/boards/posting.ts';
import { DEFAULT_RATE_LIMITS } from '../../functions/contract/limits.ts';
import { Collection } from '../../functions/platform/storage/collection.ts';
import { KINDS, kindOf } from '../../functions/platform/storage/kinds.ts';
import { addReminder } from '../../functions/platform/storage/reminders.ts';
import { TABLE_NAMES, tableName } from '../../functions/platform/storage/tables.ts';
import { DAY, hasExpired, MINUTE } from '../../functions/platform/time.ts';
import { beatIn, openArena } from '../support/arenas.ts';
import { configWith, useBackend } from '../support/backend.ts';
import { ask, befriend } from '../support/friends.ts';
import { useIssuers } from '../support/issuer.ts';
import { finish, secondDevice } from '../support/play.ts';
import { beat, giveRating, ratedPlayer } from '../support/ratings.ts';

const ME = '/v1/players/me';
const NAME = 'Zephyrine Q';
const issuers = useIssuers(() => backend.clock.time, 'acme');
const backend = useBackend({
  accounts: issuers.accounts,
  rateLimits: DEFAULT_RATE_LIMITS,
  config: configWith({ ruleSets: { short: { title: 'Short', rules: { fleet: [2] } } } }),
});

/** Kinds that are read, but that only an earlier release writes. */
const NO_LONGER_WRITTEN = ['ladderCheck'];

/** The kinds that may still hold a deleted player's id, with the days for which they may. None may hold their name. */
const EXCEPTIONS = {
  // Opponents keep their games and their blocks.
  game: Infinity,
  block: Infinity,
  // A tombstone stops a slow writer from bringing an entry back, and a shard's tally notes its latest change.
  entry: 100,
  tally: Infinity,
  // The trail says what staff did, and to whom.
  audit: 366,
  identityCooldown: 31,
  reminder: 31,
  walk: 8,
  meeting: 2,
  announcement: 3,
  queue: 2,
  ...Object.fromEntries(['signUp', 'linkCode', 'ticket', 'connection'].map((kind) => [kind, 1])),
};

async function storedItems() {
  const tables = await Promise.all(TABLE_NAMES.map((table) => backend.dump(table)));
  return TABLE_NAMES.flatMap((table, at) => tables[at].map((item) => ({ kind: kindOf(table, item), item })));
}

const holding = (items, text) => items.filter(({ item }) => JSON.stringify(item).includes(text));
const kindsOf = (items) => [...new Set(items.map(({ kind }) => kind))].sort();

/** Resolves to the player, and to everything that was stored along the way. */
async function useEveryFeature() {
  await backend.sweep();
  const { token, player: made } = await backend.anyone.ok('POST', '/v1/players', { name: NAME }, { key: randomUUID() });
  const player = Object.assign(backend.as(token), { id: made.id, token });
  const [rival, friend] = [await ratedPlayer(backend, 1500), await backend.signUp()];
  const link = async (sub) =>
    player.ok('POST', `${ME}/identities`, { provider: 'acme', idToken: await issuers.acme.tokenFor(sub) });

  await link('former');
  await player.ok('DELETE', `${ME}/identities/acme`);
  await link('present');
  await player.ok('POST', `${ME}/recovery-key`);
  await secondDevice(backend, player);
  await backend.admin.suspend(player.id);
  const whileSuspended = await storedItems();
  await backend.admin.unsuspend(player.id);

  await once(new WebSocket((await player.ok('POST', '/v1/socket-tickets')).url), 'open');
  await player.act(await finish(backend, player, [1]), 'save', { label: NAME });
  await player.create({ mode: 'duel', opponent: 'computer' });
  await giveRating(backend, player, 1500);
  const duel = await beat(player, rival);
  for (const action of ['share', 'save', 'rematch']) await player.act(duel, action);
  await player.create({ mode: 'duel', opponent: 'friend' });
  await player.create({ mode: 'duel', opponent: 'friend', playerId: friend.id });
  await friend.create({ mode: 'duel', opponent: 'friend', playerId: player.id });
  await beatIn(await openArena(backend.staff.perform, backend.clock.time), player, friend);
  await player.create({ mode: 'duel', opponent: 'anyone' });
  await befriend(player, friend);
  await ask(player, await backend.signUp());
  await ask(await backend.signUp(), player);
  for (const [one, other] of [
    [player, rival],
    [rival, player],
  ]) {
    await one.ok('POST', '/v1/reports', { playerId: other.id, reason: 'name', note: NAME });
    await one.ok('PUT', `${ME}/blocks/${other.id}`);
  }
  await player.ok('PUT', `${ME}/data/nickname`, { value: NAME });
  await backend.admin.putData({ id: player.id, key: 'server.title', value: NAME, public: true });
  await backend.admin.renamePlayer({ id: player.id, name: NAME });
  await backend.admin.putService({});
  await backend.follow();
  return { player, stored: [...whileSuspended, ...(await storedItems())] };
}

let player;
let beforeDeletion;
let afterDeletion;
beforeAll(async () => {
  ({ player, stored: beforeDeletion } = await useEveryFeature());
  backend.clock.time += 2 * MINUTE;
  await player.ok('DELETE', ME);
  await backend.after(2 * MINUTE, backend.sweep);
  afterDeletion = await storedItems();
});

it('every item that is written is of a declared kind, and every declared kind is written', () => {
  const all = [...beforeDeletion, ...afterDeletion];
  expect(all.filter(({ kind }) => !kind)).toEqual([]);
  expect([...kindsOf(all), ...NO_LONGER_WRITTEN].sort()).toEqual(Object.keys(KINDS).sort());
});

it("no table holds a deleted player's name, and only the listed kinds hold their id", () => {
  expect(kindsOf(holding(beforeDeletion, NAME))).toEqual(['game', 'player', 'playerData', 'report']);
  expect(holding(afterDeletion, NAME)).toEqual([]);
  const left = holding(afterDeletion, player.id);
  expect(kindsOf(left)).toEqual(Object.keys(EXCEPTIONS).sort());
  const isOpponents = ({ kind, item }) => (kind === 'game' ? item.player1 : !item.list.includes(player.id));
  expect(left.filter((it) => ['game', 'block'].includes(it.kind) && !isOpponents(it))).toEqual([]);
  expect(left.filter(({ kind, item }) => kind === 'entry' && item.position)).toEqual([]);
});

it("a kind that is declared impersonal never holds a player's id", () => {
  const personal = kindsOf(holding([...beforeDeletion, ...afterDeletion], player.id));
  expect(personal.filter((kind) => LIFECYCLES[kind].erase === 'impersonal')).toEqual([]);
});

it('each exception is gone by the day that is listed for it', async () => {
  const deletedAt = backend.clock.time;
  for (const days of [...new Set(Object.values(EXCEPTIONS))].filter(Number.isFinite).sort((a, b) => a - b)) {
    backend.clock.time = deletedAt + days * DAY;
    await backend.sweep();
    const living = holding(await storedItems(), player.id).filter(({ item }) => !hasExpired(item, backend.clock.time));
    expect(kindsOf(living).filter((kind) => EXCEPTIONS[kind] <= days)).toEqual([]);
  }
});

it('a kind that causes events is in a table whose stream is followed', () => {
  const tables = Object.keys(KINDS).flatMap((kind) => (LIFECYCLES[kind].eventsIn ? KINDS[kind].table : []));
  expect(new Set(tables)).toEqual(new Set(STREAMED_TABLES));
});

it('an item of another kind in Players is not taken for a new player', async () => {
  await backend.newEvents();
  const Item = { id: 'wish#1', version: 1, format: 1 };
  await backend.services.dynamodb.send(new PutCommand({ TableName: tableName(backend.services, 'Players'), Item }));
  const { id } = await backend.signUp();
  expect((await backend.newEvents('player.created')).map(({ playerId }) => playerId)).toEqual([id]);
});

it('a further score board must be listed, and its entries are then exported and erased with their player', async () => {
  const board = { ...TEN_SHOT, name: 'further', periods: ['all'] };
  const scorer = await backend.signUp();
  const score = { playerId: scorer.id, achievedAt: backend.clock.time, score: 7, shots: 9 };
  const post = () => backend.inContext((context) => postScores(context, board, [score]));
  await expect(post()).rejects.toThrow('SCORE_BOARDS');
  SCORE_BOARDS.push(board);
  onTestFinished(() => void SCORE_BOARDS.pop());
  await post();
  expect((await scorer.ok('GET', `${ME}/export`)).player.scores).toMatchObject([{ board: 'further/all', score: 7 }]);
  await scorer.ok('DELETE', ME);
  expect((await backend.dump('Scores')).filter(({ id, position }) => id.includes(scorer.id) && position)).toEqual([]);
});

it("an item cannot be written under another kind's key, nor a reminder under another kind's id", async () => {
  const unprefixed = (context) => new Collection('report').put(context, { id: 'a'.repeat(24) });
  await expect(backend.inContext(unprefixed)).rejects.toThrow('A report needs an id from idOf.');
  const dotted = async (context) => addReminder(context, { kind: 'deadline', subject: 'a.ladder', dueAt: 0 });
  await expect(backend.inContext(dotted)).rejects.toThrow('cannot contain a dot');
});
