// The operator's tools run outside the stack, and do not know its options. So the sweeper stores a copy of the options that
// those tools need, for example to make a match or to count a result.
import type { FunctionConfig } from '../platform/config.ts';
import { DEFAULT_SEASONS } from '../platform/seasons.ts';
import { type Context, NO_CONFIG } from '../platform/services.ts';
import type { Item } from '../platform/storage/collection.ts';
import { KINDS } from '../platform/storage/kinds.ts';
import { List } from '../platform/storage/list.ts';

type CopiedOptions = Pick<FunctionConfig, 'ruleSets' | 'seasons' | 'arenas'>;

const DEFAULTS = JSON.stringify({ ruleSets: {}, seasons: DEFAULT_SEASONS } satisfies CopiedOptions);
const ID = KINDS.options.rowId;
const copies = new List<Item & { json: string }>('options');

const readCopy = async (context: Context) => (await copies.get(context, ID, { consistent: true }))?.json ?? DEFAULTS;

/** Options change only with a deployment, so each instance does this once. */
export async function copyOptions(context: Context): Promise<void> {
  if (context.completedPasses.get(ID, context.now())) return;
  const { ruleSets, seasons, arenas } = context.config;
  const json = JSON.stringify({ ruleSets, seasons, arenas } satisfies CopiedOptions);
  if (json !== (await readCopy(context))) await copies.add(context, { id: ID, json });
  context.completedPasses.set(ID, true, Number.POSITIVE_INFINITY);
}

/** These options, in a function or in the operator's tools. */
export const optionsOf = async (context: Context): Promise<CopiedOptions> =>
  context.config === NO_CONFIG ? JSON.parse(await readCopy(context)) : context.config;
