#!/usr/bin/env node
import { program } from './commands/program.ts';
import { run } from './commands/run.ts';
import { UsageError } from './commands/usage.ts';

// The SDK's notice about old Node versions would land in the middle of a game.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
// A reader that stops early, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

await run(program, process.argv.slice(2)).catch((error: Error) => {
  const isUsage = error instanceof UsageError;
  console.error(`battleship: ${error.message}${isUsage ? '\nSee battleship --help.' : ''}`);
  process.exitCode = isUsage ? 2 : 1;
});
