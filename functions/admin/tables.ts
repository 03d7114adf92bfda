// How a stack tells the operator's tools where it is: one line of values, with commas between.
import type { Setting, Settings } from '../platform/settings.ts';

/** `grantSupport` puts the line in this environment variable. */
export const TABLES_VARIABLE = 'BATTLESHIP_TABLES';

/** The variable's value in a function that more than one backend has granted support. */
export const SEVERAL_BACKENDS = 'several';

/** SupportTables has all of these, and AdminTables the first two. */
export const SUPPORT_SETTINGS = [
  'PLAYERS_TABLE',
  'SCORES_TABLE',
  'GAMES_TABLE',
  'TRANSIENT_TABLE',
  'LISTS_TABLE',
  'SOCKET_ENDPOINT',
] as const satisfies Setting[];

/** Parses the value of the SupportTables or the AdminTables output. Returns undefined for any other text. */
export function settingsIn(line: string): Settings | undefined {
  const values = line.split(',').map((value) => value.trim());
  if (values.includes('') || ![2, SUPPORT_SETTINGS.length].includes(values.length)) return undefined;
  return Object.fromEntries(values.map((value, index) => [SUPPORT_SETTINGS[index], value]));
}
