// Every command and its options. Each loads its code on demand, so that `play --url` loads no AWS code.
import { Command, Option } from 'commander';
import { VERSION } from '../../functions/contract/version.ts';
import { addAdminActions } from './admin-program.ts';
import { DEFAULT_DATA } from './usage.ts';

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
  .version(VERSION, '--version', 'Show the version')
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
  .addOption(new Option('--staff-port <number>', 'The port of the server API').default('0', 'a free one'))
  .option('--host <host>', 'The address to listen on (default: 127.0.0.1)')
  .option('--config <file>', "A JSON file of options, under the construct's prop names")
  .option('--events <url>', 'Post each event to this URL, or print it if given -')
  .option('--no-rate-limits', 'For load tests')
  .option('--test-clock', 'For tests: let anyone move the clock with POST /_test/clock')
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
  .option('--ids', "Also print each player's id, for admin")
  .addOption(urlOption())
  .addOption(dataOption())
  .action(async (options) => (await import('./play.ts')).scores(options));

program
  .command('ladder')
  .description('Print the top rated players')
  .option('--ids', "Also print each player's id, for admin")
  .addOption(urlOption())
  .addOption(dataOption())
  .action(async (options) => (await import('./play.ts')).ladder(options));

program
  .command('link')
  .description('Print a code that signs another device in, or sign in here with one')
  .argument('[code...]', 'The link code from the other device')
  .addOption(urlOption())
  .addOption(dataOption())
  .action(async (code: string[], options) => (await import('./play.ts')).link(code.join(''), options));

addAdminActions(program.command('admin').addOption(dataOption()));
