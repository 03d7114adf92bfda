import { NOT_AUDITED } from '../../functions/admin/audit.ts';
import type { Admin } from '../../functions/admin/index.ts';
import { settingsIn } from '../../functions/admin/tables.ts';
import { toolsOn } from '../../functions/admin/tools.ts';
import { ActorName } from '../../functions/contract/staff/schema.ts';
import { type Log, logTo } from '../../functions/platform/log.ts';
import { createServices } from '../../functions/platform/services.ts';
import { validate } from '../../functions/platform/validation.ts';
import { findHolder, openDataFolder, requireDatabase } from '../../local/data-folder.ts';
import { LocalSocketGateway } from '../../local/socket-gateway.ts';
import { ensureTables, LOCAL_AWS, tableSettings } from '../../local/tables.ts';
import { adoptCliRegion } from './aws-region.ts';
import { exitWith, warnUser } from './failure.ts';
import { UsageError } from './usage.ts';

type Work<T> = (admin: Admin) => Promise<T>;

/** The audit trail gets the user's login name, or `BATTLESHIP_ACTOR` where several people share a login. */
function whoIsAsking() {
  const { BATTLESHIP_ACTOR, USER, USERNAME } = process.env;
  const actor = validate(ActorName, BATTLESHIP_ACTOR || USER || USERNAME || 'operator', 'BATTLESHIP_ACTOR');
  return { actor, via: 'command' } as const;
}

const log = logTo(process.stderr);

/** `isForBoards`: the work needs only the two tables of the AdminTables output. */
export async function onStack<T>(tables: string, isForBoards: boolean, work: Work<T>): Promise<T> {
  const settings = settingsIn(tables);
  if (!settings || !(isForBoards || settings.GAMES_TABLE)) {
    throw new UsageError(
      `--tables takes the stack's SupportTables output${isForBoards ? ', or its AdminTables' : ''}.`,
    );
  }
  await adoptCliRegion();
  // The log is JSON, so a person is told in plain words when a change is not audited.
  const tellUser: Log = (...entry) => (entry[1] === NOT_AUDITED ? warnUser(NOT_AUDITED) : log(...entry));
  const admin = toolsOn(createServices(settings, { log: tellUser }), {
    ...whoIsAsking(),
    hasNoTrail: !settings.LISTS_TABLE,
  });
  return work(admin).finally(admin.close);
}

/** Works through the server that holds the folder, so that its players hear at once. With none, it opens the folder. */
export async function inDataFolder<T>(data: string, work: Work<T>): Promise<T> {
  await requireDatabase(data);
  const holder = await findHolder(data);
  const database = holder ? { url: holder.dynamodbUrl, close: undefined } : await openDataFolder(data, exitWith);
  // With no server running, every stored socket is closed. An empty gateway answers each push with that fact.
  const noSockets = holder?.socketEndpoint ? undefined : new LocalSocketGateway();
  try {
    await ensureTables(database.url);
    const settings = { ...tableSettings(), SOCKET_ENDPOINT: holder?.socketEndpoint ?? (await noSockets?.start()) };
    const admin = toolsOn(createServices(settings, { aws: LOCAL_AWS, dynamodbUrl: database.url, log }), whoIsAsking());
    return await work(admin).finally(admin.close);
  } finally {
    await noSockets?.close();
    await database.close?.();
  }
}
