// Every command and its options. Each loads its code on demand, so that `play --url` loads no AWS code.
import { Command, Option } from 'commander';
import type { AdminOptions, AdminTask } from './admin.ts';
import { DEFAULT_DATA, toWord } from './usage.ts';

const dataOption = () =>
  new Option('--data <dir>', 'The folder of local games, scores and tokens').default(DEFAULT_DATA, DEFAULT_DATA);
const urlOption = () =>
  new Option('--url <url>', 'The server (default: the one that holds the data folder, or one of its own)');

// Commands inherit these settings. Errors are thrown unprinted, so that all are reported alike.
export const program = new Command('battleship')
  .usage('<command> [options]')
  .description('Serve Battleship, play it in the terminal, or look after its scores.')
  .exitOverride()
  .configureOutput({ writeErr: () => {} })
  .configureHelp({ showGlobalOptions: true })
  .helpOption('-h, --help', 'Show this help')
  .helpCommand('help [command]', "Show a command's options")
  .addHelpText(
    'after',
    `
Examples:
  battleship serve                  Then open the address that it prints
  battleship play duel --url URL    Duel on someone else's server
  battleship scores --period week

Every command takes --data DIR (default ${DEFAULT_DATA}), which holds local games, scores and tokens.
Exit codes: 0 success, 1 failure, 2 wrong usage.`,
  );

program
  .command('serve')
  .description('Serve the API and the web game')
  .addOption(new Option('--port <number>', 'The port; 0 picks a free one').default('3000', '3000'))
  .option('--host <host>', 'The address to listen on (default: 127.0.0.1)')
  .option('--config <file>', "A JSON file of options, under the construct's prop names")
  .option('--events <url>', 'Post each event to this URL, or print it if given -')
  .option('--no-rate-limits', 'For load tests')
  .option('--dynamodb <url>', 'Use this DynamoDB stand-in, not the embedded one')
  .addOption(dataOption())
  .action(async (options) => (await import('./serve.ts')).serve(options));

program
  .command('play')
  .description('Play ten-shot, practice or a duel in the terminal')
  .argument('[game]', 'ten-shot, practice or duel', 'ten-shot')
  .addOption(urlOption())
  .addOption(dataOption())
  .action(async (game, options) => (await import('./play.ts')).play(game, options));

program
  .command('scores')
  .description('Print the high-score table')
  .option('--period <period>', 'all, week or day (default: all)')
  .addOption(urlOption())
  .addOption(dataOption())
  .action(async (options) => (await import('./play.ts')).scores(options));

// These options go before or after any action. An action's own options follow its name.
const admin = program
  .command('admin')
  .usage('<action> [options]')
  .description('Look after players and boards')
  .addOption(dataOption())
  .addOption(
    new Option('--tables <players,scores>', "A stack's AdminTables output; uses your AWS credentials").conflicts(
      'data',
    ),
  )
  .option('--period <period>', 'For remove: all, week or day (default: all)')
  .option('--date <yyyy-mm-dd>', 'For remove: a day in that period (default: today)');

async function administer(choose: (tasks: typeof import('./admin.ts')) => AdminTask): Promise<void> {
  const tasks = await import('./admin.ts');
  await tasks.perform(choose(tasks), admin.opts<AdminOptions>());
}

admin
  .command('rename <player> <name>')
  .description('Give a player another name')
  .action((player, name) => administer(({ rename }) => rename(toWord(player), name)));

admin
  .command('remove <player>')
  .description("Remove a player's entry from one board")
  .action((player) => administer(({ remove }) => remove(toWord(player))));

admin
  .command('ban <player>')
  .description('Take a player off every board')
  .action((player) => administer(({ ban }) => ban(toWord(player))));

admin
  .command('unban <player>')
  .description('Let a player score again')
  .action((player) => administer(({ unban }) => unban(toWord(player))));

admin
  .command('check')
  .description("Compare the boards' counts with a recount")
  .action(() => administer(({ check }) => check));

admin
  .command('repair')
  .description("Correct the boards' counts")
  .action(() => administer(({ repair }) => repair));

admin
  .command('restore')
  .description("Make a stack's table equal to a restored one; uses your AWS credentials")
  .requiredOption('--from <table>', 'The table that point-in-time recovery made')
  .requiredOption('--into <table>', "The stack's table, which is overwritten")
  .option('--dry-run', 'Count the changes, and write nothing')
  .action(async (options) => {
    // Commander finds conflicts only among one command's own options.
    const other = ['data', 'tables'].find((name) => admin.getOptionValueSource(name) === 'cli');
    if (other) admin.error(`--${other} cannot be used with restore, which works on the tables in --from and --into.`);
    await (await import('./restore.ts')).restore(options);
  });

admin.summary(`${admin.description()}: ${admin.commands.map((action) => action.name()).join(', ')}`);
