import { batchesOf, forEachOf } from '../iteration.ts';
import type { Context } from '../services.ts';
import type { Item } from './collection.ts';
import type { List } from './list.ts';

const ROWS_A_STEP = 100;

/**
 * Runs `work` on every row. The work must remove its rows, so that a later call continues where this one stopped.
 * Resolves to false if time ran short.
 */
export async function drain<Row extends Item>(
  context: Context,
  list: List<Row>,
  work: (row: Row) => Promise<unknown>,
): Promise<boolean> {
  for await (const rows of batchesOf(list.rows(context, { consistent: true }), ROWS_A_STEP)) {
    await forEachOf(rows, work);
    if (rows.length === ROWS_A_STEP && !context.hasTimeToSpare()) return false;
  }
  return true;
}

/** Removes every row of a list. Resolves to false if time ran short before the end. */
export const clear = <Row extends Item>(context: Context, list: List<Row>): Promise<boolean> =>
  drain(context, list, ({ id }) => list.remove(context, id));
