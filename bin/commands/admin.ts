// Each action of `battleship admin`: the tool that it calls, and how its result reads.
import { printable } from '../../clients/terminal/terminal.ts';
import type { BattleshipAdmin } from '../../functions/admin/index.ts';
import type { ShardReport } from '../../functions/boards/recount.ts';
import { inDataFolder, onStack } from './admin-connection.ts';
import { toEndTime, toPeriod } from './usage.ts';

export interface AdminOptions {
  readonly data: string;
  readonly tables?: string;
  readonly json?: boolean;
  readonly period?: string;
  readonly date?: string;
}

export interface AdminTask {
  /** It needs only the Players and Scores tables. */
  readonly isForBoards: boolean;
  run(
    admin: BattleshipAdmin,
    board: { period: string; date?: string | undefined },
  ): Promise<{ result: unknown; lines: string[] }>;
}

type Result<Tool extends keyof BattleshipAdmin> = Awaited<ReturnType<BattleshipAdmin[Tool]>>;

function task<T>(
  call: (...args: Parameters<AdminTask['run']>) => Promise<T>,
  describe: (result: T) => string | string[],
  { isForBoards = false } = {},
): AdminTask {
  return {
    isForBoards,
    run: (...args) => call(...args).then((result) => ({ result, lines: [describe(result)].flat() })),
  };
}

const FOR_BOARDS = { isForBoards: true };

const orElse = (lines: string[], none: string) => (lines.length > 0 ? lines : none);

function describePlayer({ id, name, banned, suspended }: Result<'unsuspend'>): string {
  return [id, JSON.stringify(name), banned && '(banned)', suspended && '(suspended)'].filter(Boolean).join('  ');
}

function describeReport(report: Result<'resolve'>): string[] {
  const { id, createdAt, reason, playerId, playerName, reporterId, gameId, note, resolvedAt } = report;
  return [
    `${id}  ${createdAt}  ${reason}${resolvedAt ? '  (resolved)' : ''}`,
    `  about ${playerId} ${JSON.stringify(playerName)}, by ${reporterId}${gameId ? `, in game ${gameId}` : ''}`,
    ...(note ? [`  ${JSON.stringify(note)}`] : []),
  ];
}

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

function describeCounts(reports: readonly ShardReport[]): string[] {
  const notable = reports.filter(({ state }) => state !== 'right');
  if (notable.some(({ state }) => state !== 'repaired')) process.exitCode = 1;
  const lines = notable.map(({ shard, state, tallied, counted }) =>
    state === 'busy'
      ? `${shard}: changed during the recount; run it again`
      : `${shard}: ${state} (tally ${tallied}, entries ${counted})`,
  );
  return [...lines, `${reports.length - notable.length} of ${reports.length} shards were right.`];
}

export const find = (name: string) =>
  task(
    (admin) => admin.find(name),
    (players) => orElse(players.map(describePlayer), 'No player has such a name.'),
  );

export const show = (id: string) => task((admin) => admin.show(id), describeAccount);

export const exportPlayer = (id: string) =>
  task(
    (admin) => admin.export(id),
    (all) => JSON.stringify(all, null, 2).split('\n'),
  );

export const deletePlayer = (id: string) =>
  task(
    (admin) => admin.delete(id),
    () => `Deleted ${id}.`,
  );

export function suspend(id: string, end: string | undefined): AdminTask {
  const until = end === undefined ? undefined : toEndTime('--until', end);
  return task(
    (admin) => admin.suspend(id, { until }),
    (it) => `Suspended ${id} until ${it.suspendedUntil ?? 'further notice'}.`,
  );
}

export const unsuspend = (id: string) =>
  task(
    (admin) => admin.unsuspend(id),
    () => `${id} may play again.`,
  );

export const recover = (id: string) =>
  task(
    (admin) => admin.recover(id),
    ({ code, expiresAt }) => `Link code: ${code}. It works once, until ${expiresAt}.`,
  );

export const reports = () =>
  task(
    (admin) => admin.reports(),
    (open) => orElse(open.flatMap(describeReport), 'No open reports.'),
  );

export const resolve = (id: string) =>
  task(
    (admin) => admin.resolve(id),
    () => `Resolved ${id}.`,
  );

export const rename = (id: string, name: string, options: { lock?: boolean }) =>
  task(
    (admin) => admin.rename(id, name, options),
    () => `Renamed ${id}.`,
    FOR_BOARDS,
  );

export const remove = (id: string) =>
  task(
    (admin, board) => admin.remove(id, board),
    ({ board }) => `Removed ${id} from ${board}.`,
    FOR_BOARDS,
  );

export const ban = (id: string) =>
  task(
    (admin) => admin.ban(id),
    () => `Banned ${id} from the boards.`,
    FOR_BOARDS,
  );

export const unban = (id: string) =>
  task(
    (admin) => admin.unban(id),
    () => `${id} may score again.`,
    FOR_BOARDS,
  );

export const check = () => task((admin) => admin.check(), describeCounts, FOR_BOARDS);

export const repair = () => task((admin) => admin.repair(), describeCounts, FOR_BOARDS);

export async function perform(
  { run, isForBoards }: AdminTask,
  { tables, data, json, period, date }: AdminOptions,
): Promise<void> {
  const board = { period: toPeriod(period), date };
  const work = (admin: BattleshipAdmin) => run(admin, board);
  const { result, lines } = await (tables === undefined
    ? inDataFolder(data, work)
    : onStack(tables, isForBoards, work));
  console.log(json ? JSON.stringify(result, null, 2) : lines.map(printable).join('\n'));
}
