// The actions of `battleship admin`, and their options.
import { type Command, Option } from 'commander';
import type { AdminOptions, AdminTask } from './admin.ts';
import { warnUser } from './failure.ts';
import { toWord } from './usage.ts';

type Tasks = typeof import('./admin.ts');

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
    .description('Look after players, reports and boards')
    .addOption(
      new Option('--tables <list>', "A stack's SupportTables output; uses your AWS credentials").conflicts('data'),
    )
    .option('--json', 'Print the result as JSON')
    .option('--period <period>', 'For remove: all, week or day (default: all)')
    .option('--date <yyyy-mm-dd>', 'For remove: a day in that period (default: today)')
    .hook('preAction', checkBoardOptions);

  function action(
    usage: string,
    description: string,
    choose: (tasks: Tasks, first: string, command: Command) => AdminTask,
  ): Command {
    const command = admin.command(usage).description(description);
    return command.action(async () => {
      const tasks = await import('./admin.ts');
      await tasks.perform(choose(tasks, toWord(command.args[0] ?? ''), command), admin.opts<AdminOptions>());
    });
  }

  action('find <name>', 'Find players by their name, or a part of it', ({ find }, _, { args }) => find(args[0]!));
  action('show <player>', "Show a player's account, and the reports about them", ({ show }, id) => show(id));
  action('export <player>', "Print a player's own export", ({ exportPlayer }, id) => exportPlayer(id));
  action('delete <player>', 'Delete a player, for good', ({ deletePlayer }, id) => deletePlayer(id));
  action('suspend <player>', 'Stop a player from playing, and drop their scores', ({ suspend }, id, it) =>
    suspend(id, it.opts().until),
  ).option('--until <end>', 'A length such as 12h or 7d, a date, or a time with its zone (default: no end)');
  action('unsuspend <player>', 'End a suspension', ({ unsuspend }, id) => unsuspend(id));
  action('recover <player>', 'Print a link code that signs a device in as this player', ({ recover }, id) =>
    recover(id),
  );
  action('reports', 'List the open reports', ({ reports }) => reports());
  action('resolve <report>', 'Close a report', ({ resolve }, id) => resolve(id));
  action('rename <player> <name>', 'Give a player another name, and keep them from the old one', ({ rename }, id, it) =>
    rename(id, it.args[1]!, it.opts()),
  ).option('--lock', 'Keep them from every other name too, until your next rename');
  action('remove <player>', "Remove a player's entry from one board", ({ remove }, id) => remove(id));
  action('ban <player>', 'Take a player off every board', ({ ban }, id) => ban(id));
  action('unban <player>', 'Let a player score again', ({ unban }, id) => unban(id));
  action('check', "Compare the boards' counts with a recount", ({ check }) => check());
  action('repair', "Correct the boards' counts", ({ repair }) => repair());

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
