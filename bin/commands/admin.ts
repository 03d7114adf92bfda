import { parseArgs } from 'node:util';
import { recount } from '../../functions/leaderboard/recount.ts';
import * as operator from '../../functions/players/operator.ts';
import { newId } from '../../functions/runtime/crypto.ts';
import { type Context, createServices, type Services, withContext } from '../../functions/runtime/services.ts';
import { HOUR } from '../../functions/runtime/time.ts';
import { findHolder, openDataFolder } from '../../local/data-folder.ts';
import { ensureTables, LOCAL_AWS, tableSettings } from '../../local/tables.ts';
import { DEFAULT_DATA, oneOf, toPeriod, UsageError } from './usage.ts';

const OPERANDS = { rename: 'PLAYER NAME', remove: 'PLAYER', ban: 'PLAYER', unban: 'PLAYER', check: '', repair: '' };
type Action = keyof typeof OPERANDS;

async function connect({
  tables,
  data,
}: {
  tables?: string;
  data?: string;
}): Promise<{ services: Services; close?(): Promise<void> }> {
  if (tables !== undefined) {
    const [PLAYERS_TABLE, SCORES_TABLE, ...extra] = tables.split(',').map((name) => name.trim());
    if (!PLAYERS_TABLE || !SCORES_TABLE || extra.length > 0)
      throw new UsageError("--tables takes the stack's AdminTables output.");
    if (data !== undefined) throw new UsageError('Pass --tables or --data, not both.');
    return { services: createServices({ PLAYERS_TABLE, SCORES_TABLE }) };
  }
  const folder = data ?? DEFAULT_DATA;
  const holder = await findHolder(folder);
  const database = holder ? { url: holder.dynamodbUrl, close: undefined } : await openDataFolder(folder);
  await ensureTables(database.url);
  return {
    services: createServices(tableSettings(), { aws: LOCAL_AWS, dynamodbUrl: database.url }),
    close: database.close,
  };
}

async function checkCounts(context: Context, repair: boolean): Promise<string> {
  const reports = await recount(context, { repair });
  const notable = reports.filter(({ state }) => state !== 'right');
  if (notable.some(({ state }) => state !== 'repaired')) process.exitCode = 1;
  const lines = notable.map(({ shard, state, tallied, counted }) =>
    state === 'busy'
      ? `${shard}: changed during the recount; run it again`
      : `${shard}: ${state} (tally ${tallied}, entries ${counted})`,
  );
  return [...lines, `${reports.length - notable.length} of ${reports.length} shards were right.`].join('\n');
}

export async function admin(args: string[]): Promise<void> {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    args,
    options: { data: text, tables: text, period: text, date: text },
    allowPositionals: true,
  });
  const [word = '', ...operands] = positionals;
  const action = oneOf('The action', word, Object.keys(OPERANDS) as Action[]);
  if (operands.length !== OPERANDS[action].split(' ').filter(Boolean).length) {
    throw new UsageError(`Usage: battleship admin ${action} ${OPERANDS[action]}`);
  }
  const id = operands[0]?.trim().toLowerCase() ?? '';
  const board = { period: toPeriod(values.period), date: values.date };

  const actions: Record<Action, (context: Context) => Promise<string>> = {
    rename: (context) => operator.rename(context, id, operands[1] ?? '').then(() => `Renamed ${id}.`),
    remove: (context) => operator.removeEntry(context, id, board).then((key) => `Removed ${id} from ${key}.`),
    ban: (context) => operator.setBanned(context, id, true).then(() => `Banned ${id} from the boards.`),
    unban: (context) => operator.setBanned(context, id, false).then(() => `${id} may score again.`),
    check: (context) => checkCounts(context, false),
    repair: (context) => checkCounts(context, true),
  };

  const { services, close } = await connect(values);
  try {
    console.log(await withContext(services, { requestId: newId(), budgetMs: 6 * HOUR }, actions[action]));
  } finally {
    services.dynamodb.close();
    await close?.();
  }
}
