import { BatchGetCommand } from '@aws-sdk/lib-dynamodb';
import { backOff } from '../concurrency.ts';
import type { Context } from '../services.ts';
import { translateFailure, unavailable } from './failures.ts';
import { type Table, tableName } from './tables.ts';

const BATCH_SIZE = 100;
const BATCH_TRIES = 5;

type Attributes = Record<string, unknown>;

/** Reads the items that exist at these keys, in any order. DynamoDB refuses a batch that names one key twice. */
export async function batchGet(
  context: Context,
  table: Table,
  keys: readonly Attributes[],
  { consistent }: { consistent: boolean },
): Promise<Attributes[]> {
  const name = tableName(context, table);
  const found: Attributes[] = [];
  const wanted = [...keys];
  for (let refusals = 0; wanted.length > 0; ) {
    const Keys = wanted.splice(0, BATCH_SIZE);
    const command = new BatchGetCommand({ RequestItems: { [name]: { Keys, ConsistentRead: consistent } } });
    const reply = await context.dynamodb.send(command, { abortSignal: context.deadline }).catch(translateFailure);
    found.push(...(reply.Responses?.[name] ?? []));
    const unprocessed = reply.UnprocessedKeys?.[name]?.Keys ?? [];
    if (unprocessed.length === 0) continue;
    if (++refusals === BATCH_TRIES) throw unavailable();
    wanted.push(...unprocessed);
    await backOff(refusals);
  }
  return found;
}
