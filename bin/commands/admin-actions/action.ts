// What an action of `battleship admin` declares. The tables of actions import no AWS code, because every command loads them.
import type { Admin } from '../../../functions/admin/index.ts';
import { toWord } from '../usage.ts';

export interface Printout {
  /** What `--json` prints. */
  readonly result: unknown;
  readonly lines: readonly string[];
}

/** The options of `admin` and of its actions, as they were typed. */
export interface Options {
  readonly data: string;
  readonly tables?: string;
  readonly json?: boolean;
  readonly period?: string;
  readonly date?: string;
  readonly reason?: string;
  readonly yes?: boolean;
  readonly until?: string;
  readonly lock?: boolean;
  readonly restoreScores?: boolean;
  readonly removeRecoveryKey?: boolean;
  readonly public?: boolean;
  readonly ruleSet?: string;
  readonly rules?: string;
  readonly rated?: boolean;
  readonly season?: string;
  readonly starts?: string;
  readonly minGames?: string;
  readonly slow?: boolean;
  readonly tag?: string;
  readonly key?: string;
  readonly from?: string;
  readonly to?: string;
  readonly limit?: string;
  readonly cursor?: string;
}

export interface Call extends Options {
  readonly args: readonly string[];
  /** The first argument, tidied as an id. */
  readonly id: string;
}

export interface Action {
  readonly description: string;
  /** The description of each option, by its flags. */
  readonly options?: Readonly<Record<string, string>>;
  /** It needs only the Players and Scores tables. */
  readonly isForBoards?: true;
  /** What to ask a person at a terminal, before a change that cannot be undone. */
  question?(admin: Admin, call: Call): Promise<string>;
  /** Checks what was typed, before any database is opened, and returns the work. */
  prepare(call: Call): (admin: Admin) => Promise<Printout>;
}

/** Each key is an action's name and its arguments. */
export type Actions = Readonly<Record<string, Action>>;

export type Result<Tool extends keyof Admin> = Awaited<ReturnType<Admin[Tool]>>;

export const REASON = { '--reason <text>': 'Why, for the audit trail' };
export const RATED_SET = { '--rule-set <id>': 'A rated set (default: classic)' };
export const PAGING = {
  '--limit <count>': 'How many to list (default: 25)',
  '--cursor <cursor>': 'Where to go on from',
};

export const toCall = (args: readonly string[], options: Options): Call => ({
  ...options,
  args,
  id: toWord(args[0] ?? ''),
});

export const reading =
  <T>(read: (admin: Admin) => Promise<T>, describe: (result: T) => string | string[]) =>
  async (admin: Admin): Promise<Printout> => {
    const result = await read(admin);
    return { result, lines: [describe(result)].flat() };
  };

interface Confirmation {
  readonly done: string;
  readonly canUndo: boolean;
  readonly undo: string;
}

export const describeConfirmation = ({ done, canUndo, undo }: Confirmation): string[] => [
  done,
  `${canUndo ? 'To undo:' : 'This cannot be undone.'} ${undo}`,
];

export const changing = (change: (admin: Admin) => Promise<Confirmation>) => reading(change, describeConfirmation);

/** Released scripts read the field `banned` from `--json`. */
export const changingPlayer = (change: (admin: Admin) => Promise<Confirmation & { bannedFromLeaderboards: boolean }>) =>
  changing(async (admin) => {
    const result = await change(admin);
    return { ...result, banned: result.bannedFromLeaderboards };
  });

export const orElse = (lines: string[], none: string): string[] => (lines.length > 0 ? lines : [none]);

export const describePage =
  <Item>(describe: (item: Item) => string | string[], none: string) =>
  ({ items, nextCursor }: { items: Item[]; nextCursor?: string | undefined }): string[] => [
    ...orElse(items.flatMap(describe), none),
    ...(nextCursor ? [`For more, add: --cursor ${nextCursor}`] : []),
  ];

/** Joins the parts of a line that are present. */
export const columns = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('  ');
