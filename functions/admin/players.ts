// What the operator can do. No route reaches this: it runs under the operator's own AWS credentials.
import { types } from 'node:util';
import { prepareLinkCode } from '../accounts/link-codes.ts';
import { searchFor } from '../accounts/name-search.ts';
import { renamedByOperator } from '../accounts/names.ts';
import { cleanUp, deletePlayer, unsuspendDeleted } from '../app/cleanup.ts';
import { exportAll, showAccount } from '../app/export.ts';
import { chooseRanking } from '../boards/handlers.ts';
import { rankOfPlayer } from '../boards/reading.ts';
import { withdraw } from '../boards/removal.ts';
import { StandingQuery } from '../contract/boards.ts';
import { LIMITS } from '../contract/limits.ts';
import { NameRequest } from '../contract/players.ts';
import { Problem } from '../contract/problems.ts';
import { readInbox } from '../duels/inbox.ts';
import type { GameContext } from '../games/commit.ts';
import type { Context } from '../platform/services.ts';
import type { List } from '../platform/storage/list.ts';
import { toIso } from '../platform/time.ts';
import { invalid, validate } from '../platform/validation.ts';
import { DELETED_NAME, isSuspended, type Player } from '../players/player.ts';
import * as reports from '../players/reports.ts';
import { allPlayers, changePlayer, loadPlayer } from '../players/store.ts';
import { checkLadderAt } from '../ratings/ladder.ts';

function found(player: Player | undefined, id: string): Player {
  if (!player) throw new Problem('not-found', `No player has the id ${JSON.stringify(id)}.`);
  return player;
}

const load = async (context: Context, id: string) => found(await loadPlayer(context, id), id);

function summarise(context: Context, player: Player) {
  return { id: player.id, name: player.name, banned: !!player.banned, suspended: isSuspended(player, context.now()) };
}

async function amend(context: Context, id: string, change: (player: Player) => Player) {
  return summarise(context, found(await changePlayer(context, id, change), id));
}

/** Up to 100 players whose name holds the text, whole names first. It reads every player. */
export async function find(context: Context, text: string) {
  if (!text.trim()) throw invalid('Give a name, or a part of one.');
  const matchOf = searchFor(text.trim());
  const matches: Record<'whole' | 'part', Player[]> = { whole: [], part: [] };
  for await (const player of allPlayers(context)) {
    const match = matchOf(player.name);
    if (match && matches[match].length < LIMITS.pageSize) matches[match].push(player);
  }
  return [...matches.whole, ...matches.part].slice(0, LIMITS.pageSize).map((player) => summarise(context, player));
}

function showInFull(report: reports.Report) {
  const { playerName, reporterId, resolvedAt } = report;
  return {
    ...reports.showReport(report),
    playerName,
    reporterId,
    resolvedAt: resolvedAt === undefined ? undefined : toIso(resolvedAt),
  };
}

/** Oldest first. */
async function reportsIn(context: Context, list: List) {
  const all: reports.Report[] = [];
  let last: string | undefined;
  do {
    const page = await reports.pageOfReports(context, list, LIMITS.pageSize, last);
    all.push(...page.items);
    last = page.last;
  } while (last);
  return all.sort((a, b) => a.createdAt - b.createdAt).map(showInFull);
}

export const openReports = async (context: Context) =>
  (await reportsIn(context, reports.OPEN_REPORTS)).filter((it) => !it.resolvedAt);

export async function resolveReport(context: Context, reportId: string) {
  const report = await reports.resolveReport(context, reportId);
  if (!report) throw new Problem('not-found', `No report has the id ${JSON.stringify(reportId)}.`);
  return showInFull(report);
}

export async function show(context: GameContext, id: string) {
  const account = await showAccount(context, await load(context, id));
  const { items: duels } = await readInbox(context, id, { limit: LIMITS.pageSize });
  return { ...account, duels, reports: await reportsIn(context, reports.reportsAbout(id)) };
}

/** What the player's own export gives, with its pages joined. */
export const exportPlayer = async (context: GameContext, id: string) => exportAll(context, await load(context, id));

export async function erase(context: GameContext, id: string) {
  await load(context, id);
  await deletePlayer(context, id);
  return { id };
}

export async function recover(context: Context, id: string) {
  await load(context, id);
  const { shown, withCode } = await prepareLinkCode(context, id);
  await amend(context, id, withCode);
  return shown;
}

export async function rename(context: Context, id: string, typed: string, options?: { lock?: boolean }) {
  const { name } = validate(NameRequest, { name: typed }, 'The body');
  return amend(context, id, (player) => renamedByOperator(player, name, options));
}

/** Lifting a ban brings back the player's place on the ladder, and no ten-shot entry. */
export async function setBanned(context: GameContext, id: string, banned: boolean) {
  const summary = await amend(context, id, (player) => ({ ...player, banned, needsCleanup: true }));
  // Cleanup is skipped for a suspended player. Their boards are already cleared, and their cleanup needs tables that
  // AdminTables lacks.
  if (!summary.suspended) await cleanUp(context, id);
  return summary;
}

/** A mistake here would suspend a player for good, so anything but these options is refused. */
function endOfSuspension(options: unknown): Date | undefined {
  const isObject = typeof options === 'object' && options !== null && !types.isDate(options);
  const { until, ...others } = (isObject ? options : {}) as { until?: unknown };
  const isMisspelt = until === undefined && Object.keys(others).length > 0;
  if (!isObject || isMisspelt || (until !== undefined && !types.isDate(until)))
    throw invalid(
      'Give the end of a suspension as {until: <a Date>}, or give no options for a suspension with no end.',
    );
  return until as Date | undefined;
}

export async function suspend(context: GameContext, id: string, options: { until?: Date | undefined } = {}) {
  const until = endOfSuspension(options);
  const suspension = { since: context.now(), until: until?.getTime() };
  if (until && !(until.getTime() > suspension.since)) throw invalid('A suspension must end at a time in the future.');
  if (until) await checkLadderAt(context, (await load(context, id)).id, until.getTime());
  const summary = await amend(context, id, (player) => ({ ...player, suspension, needsCleanup: true }));
  await cleanUp(context, id);
  return { ...summary, suspendedUntil: until?.toISOString() };
}

/** It brings back the player's place on the ladder, and no ten-shot entry or duel. */
export async function unsuspend(context: GameContext, id: string) {
  if (await unsuspendDeleted(context, id)) return { id, name: DELETED_NAME, banned: false, suspended: false };
  const summary = await amend(context, id, (player) => ({ ...player, suspension: undefined, needsCleanup: true }));
  await cleanUp(context, id);
  return summary;
}

/** The player's later games count as usual. */
export async function removeEntry(
  context: Context,
  id: string,
  choice: { period?: string; date?: string | undefined } = {},
) {
  const board = chooseRanking(context, 'ten-shot', validate(StandingQuery, choice, 'The query'));
  if (!(await rankOfPlayer(context, board, id)))
    throw new Problem('not-found', `${JSON.stringify(id)} has no entry on ${board.key}.`);
  await withdraw(context, board, id);
  return { id, board: board.key };
}
