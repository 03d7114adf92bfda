// Runs a command line, in the forms that commander alone would refuse or misread.
import { type Command, CommanderError } from 'commander';
import { toWord, UsageError } from './usage.ts';

/** `-h` wins wherever it stands, even after a mistake or where a value should be. */
const wantsHelp = (args: string[]): boolean => args[0] === 'help' || args.includes('-h') || args.includes('--help');

const commandNamedIn = (program: Command, args: string[]): Command =>
  args.reduce((parent, arg) => parent.commands.find((child) => child.name() === toWord(arg)) ?? parent, program);

/** Commander matches names exactly, so a spelling such as `BAN` becomes an alias. */
function acceptSpellings(parent: Command, args: string[]): void {
  for (const child of parent.commands) {
    child.aliases([...new Set(args)].filter((arg) => arg !== child.name() && toWord(arg) === child.name()));
    acceptSpellings(child, args);
  }
}

/** Commander would read `--data --no-rate-limits` as the name of a folder. */
function refuseFlagAsValue(command: Command, args: string[]): void {
  const flag = Object.values(command.optsWithGlobals()).find((value) => args.includes(value) && /^-./.test(value));
  if (flag) throw new UsageError(`The option before ${JSON.stringify(flag)} needs a value.`);
}

export async function run(program: Command, args: string[]): Promise<void> {
  if (wantsHelp(args)) return commandNamedIn(program, args).outputHelp();
  acceptSpellings(program, args);
  program.hook('preAction', (_, command) => refuseFlagAsValue(command, args));
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return;
    throw new UsageError(error.code === 'commander.help' ? 'Name a command.' : error.message.replace(/^error: /, ''));
  }
}
