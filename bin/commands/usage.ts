export const DEFAULT_DATA = '.battleship';
export const DEFAULT_PORT = 3000;

export const HELP = `Usage: battleship <command> [options]

  serve                        Serve the API and the web game
    --port N                   Default ${DEFAULT_PORT}; 0 picks a free one
    --host H                   Default 127.0.0.1
    --no-rate-limits           For load tests
    --dynamodb URL             Use this DynamoDB stand-in, not the embedded one

  play [ten-shot|practice|duel]
    --url URL                  Default: the server that holds the data folder, or one of its own

  scores                       Print the high-score table
    --url URL
    --period all|week|day

  admin rename PLAYER NAME     Give a player another name
  admin remove PLAYER          Remove one entry: --period all|week|day, --date YYYY-MM-DD
  admin ban|unban PLAYER       Take a player off every board, or let them score again
  admin check|repair           Compare the boards' counts with a recount, or correct them
    --tables PLAYERS,SCORES    A stack's AdminTables output; uses your AWS credentials

Every command takes --data DIR (default ${DEFAULT_DATA}), which holds local games, scores and tokens.
Exit codes: 0 success, 1 failure, 2 wrong usage.`;

export class UsageError extends Error {}

export function oneOf<const T extends string>(what: string, value: string, choices: readonly T[]): T {
  const choice = choices.find((candidate) => candidate === value.trim().toLowerCase());
  if (!choice) throw new UsageError(`${what} must be one of ${choices.join(', ')}, not ${JSON.stringify(value)}.`);
  return choice;
}

export const toPeriod = (value = 'all') => oneOf('--period', value, ['all', 'week', 'day']);

export function toUrl(flag: string, value: string): string {
  const url = URL.canParse(value.trim()) ? new URL(value.trim()) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new UsageError(`${flag} must start with http:// or https://, not ${JSON.stringify(value)}.`);
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}
