#!/usr/bin/env node
import { HELP, UsageError } from './commands/usage.ts';

// The SDK's notice about old Node versions would land in the middle of a game.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
// A reader that stops early, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

// Loaded on demand, so that playing against a remote server loads no AWS code.
const COMMANDS: Record<string, () => Promise<(args: string[]) => Promise<void>>> = {
  serve: async () => (await import('./commands/serve.ts')).serve,
  play: async () => (await import('./commands/play.ts')).play,
  scores: async () => (await import('./commands/play.ts')).scores,
  admin: async () => (await import('./commands/admin.ts')).admin,
};

async function main([name, ...args]: string[]): Promise<void> {
  if ([name, ...args].some((arg) => arg === '--help' || arg === '-h') || name === 'help') return console.log(HELP);
  const load = name && Object.hasOwn(COMMANDS, name) && COMMANDS[name];
  if (!load) throw new UsageError(name ? `There is no command ${JSON.stringify(name)}.` : 'Name a command.');
  await (await load())(args);
}

await main(process.argv.slice(2)).catch((error: NodeJS.ErrnoException) => {
  const isUsage = error instanceof UsageError || error.code?.startsWith('ERR_PARSE_ARGS');
  console.error(`battleship: ${error.message}${isUsage ? '\nSee battleship --help.' : ''}`);
  process.exitCode = isUsage ? 2 : 1;
});
