// The operator's tools run outside the stack, and do not know its options. So the sweeper stores a copy of the deployer's rule
// sets, from which those tools make matches.
import type { FunctionConfig } from '../platform/config.ts';
import { type Context, NO_CONFIG } from '../platform/services.ts';
import type { Item } from '../platform/storage/collection.ts';
import { KINDS } from '../platform/storage/kinds.ts';
import { List } from '../platform/storage/list.ts';

const ID = KINDS.ruleSets.rowId;
const copies = new List<Item & { json: string }>('ruleSets');

const readCopy = async (context: Context) => (await copies.get(context, ID, { consistent: true }))?.json ?? '{}';

/** Options change only with a deployment, so each instance does this once. */
export async function copyRuleSets(context: Context): Promise<void> {
  if (context.completedPasses.get(ID, context.now())) return;
  const json = JSON.stringify(context.config.ruleSets);
  if (json !== (await readCopy(context))) await copies.add(context, { id: ID, json });
  context.completedPasses.set(ID, true, Number.POSITIVE_INFINITY);
}

/** The option `ruleSets`, in a function or in the operator's tools. */
export const ownRuleSets = async (context: Context): Promise<FunctionConfig['ruleSets']> =>
  context.config === NO_CONFIG ? JSON.parse(await readCopy(context)) : context.config.ruleSets;
