import { UsageError } from './usage.ts';

/** For something that the user should know, and that does not stop the command. */
export const warnUser = (message: string): void => console.error(`battleship: ${message}`);

/** Says why the command failed, and sets its exit code. */
export function report(error: Error): void {
  const isUsage = error instanceof UsageError;
  console.error(`battleship: ${error.message}${isUsage ? '\nSee battleship --help.' : ''}`);
  process.exitCode = isUsage ? 2 : 1;
}

/** For a database that has failed: closing in order would wait on it for ever. */
export function exitWith(error: Error): never {
  report(error);
  process.exit();
}
