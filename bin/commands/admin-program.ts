// Adds the actions of `battleship admin` to the command line.
import { type Command, Option } from 'commander';
import { type Options, toCall } from './admin-actions/action.ts';
import { BOARD_ACTIONS } from './admin-actions/boards.ts';
import { COMPETITION_ACTIONS } from './admin-actions/competition.ts';
import { GAME_ACTIONS } from './admin-actions/games.ts';
import { MODERATION_ACTIONS } from './admin-actions/moderation.ts';
import { PLAYER_ACTIONS } from './admin-actions/players.ts';
import { SERVICE_ACTIONS } from './admin-actions/service.ts';
import { warnUser } from './failure.ts';

const ACTIONS = {
  ...PLAYER_ACTIONS,
  ...MODERATION_ACTIONS,
  ...GAME_ACTIONS,
  ...COMPETITION_ACTIONS,
  ...SERVICE_ACTIONS,
  ...BOARD_ACTIONS,
};

/** Commander accepts the options of `admin` with every action, so each action must look for those that it has no use for. */
const givenAmong = (admin: Command, names: readonly string[]): string | undefined =>
  names.find((name) => admin.getOptionValueSource(name) === 'cli');

/** Only `remove` works on one board. Any other action would do more than the operator asked for. */
function checkBoardOptions(admin: Command, action: Command): void {
  const [option, name] = [givenAmong(admin, ['period', 'date']), action.name()];
  if (!option || name === 'remove') return;
  // A recount of more boards than were asked for does no harm, so a script that passes the option may go on.
  if (name === 'check' || name === 'repair') warnUser(`${name} covers every board, so it needs no --${option}.`);
  else admin.error(`--${option} cannot be used with ${name}. It chooses the board for remove.`);
}

export function addAdminActions(admin: Command): void {
  // These options go before or after any action. An action's own options follow its name.
  admin
    .usage('<action> [options]')
    .description('Look after players, games and the service')
    .addOption(
      new Option('--tables <list>', "A stack's SupportTables output; uses your AWS credentials").conflicts('data'),
    )
    .option('--json', 'Print the result as JSON')
    .option('--period <period>', 'For remove: all, week or day (default: all)')
    .option('--date <yyyy-mm-dd>', 'For remove: a day in that period (default: today)')
    .hook('preAction', checkBoardOptions);

  for (const [usage, action] of Object.entries(ACTIONS)) {
    const command = admin.command(usage).description(action.description);
    for (const [flags, description] of Object.entries(action.options ?? {})) command.option(flags, description);
    if (action.question) command.option('--yes', 'Do not ask first');
    command.action(async () =>
      (await import('./admin.ts')).runAction(action, toCall(command.args, command.optsWithGlobals<Options>())),
    );
  }

  admin
    .command('restore')
    .description("Make a stack's table equal to a restored one; uses your AWS credentials")
    .requiredOption('--from <table>', 'The table that point-in-time recovery made')
    .requiredOption('--into <table>', "The stack's table, which is overwritten")
    .option('--dry-run', 'Count the changes, and write nothing')
    .action(async (options) => {
      const other = givenAmong(admin, ['data', 'tables', 'json']);
      if (other) admin.error(`--${other} cannot be used with restore, which works on the tables in --from and --into.`);
      await (await import('./restore.ts')).restore(options);
    });

  admin.summary(`${admin.description()}: ${admin.commands.map((action) => action.name()).join(', ')}`);
}
