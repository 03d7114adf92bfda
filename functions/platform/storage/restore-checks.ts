import type { KeySchemaElement, TableDescription } from '@aws-sdk/client-dynamodb';
import type { RawTable } from './raw-table.ts';

function keysOf(table: TableDescription, schema: KeySchemaElement[] = table.KeySchema ?? []): string {
  const typeOf = (name?: string) =>
    table.AttributeDefinitions?.find(({ AttributeName }) => AttributeName === name)?.AttributeType;
  return `(${schema.map(({ AttributeName }) => `${AttributeName}: ${typeOf(AttributeName)}`).join(', ')})`;
}

function indexesOf(table: TableDescription): string {
  const indexes = [...(table.GlobalSecondaryIndexes ?? []), ...(table.LocalSecondaryIndexes ?? [])];
  const described = indexes.map(({ IndexName, KeySchema, Projection }) => {
    const projected = [Projection?.ProjectionType, ...[...(Projection?.NonKeyAttributes ?? [])].sort()];
    return `${IndexName} ${keysOf(table, KeySchema)} ${projected.join(' ')}`;
  });
  return described.sort().join(', ') || 'none';
}

/** Why `into` looks like the restored table of the two, if it does. */
function signOfSwap(from: RawTable, into: RawTable): string | undefined {
  const [source, target] = [from.description, into.description];
  // A stack may have adopted a restored table, and then both have a summary.
  if (target.RestoreSummary && (!source.RestoreSummary || target.RestoreSummary.SourceTableArn === source.TableArn))
    return `${into.name} was made by a restore`;
  // A restore leaves the stream behind.
  if (source.StreamSpecification?.StreamEnabled && !target.StreamSpecification?.StreamEnabled)
    return `${from.name} has a stream, and ${into.name} has none`;
  return undefined;
}

/** Throws unless `from` could be a finished restore of `into`. */
export function checkRestore(from: RawTable, into: RawTable): void {
  if (from.description.TableArn === into.description.TableArn)
    throw new Error(`--from and --into are the same table, ${into.name}.`);
  for (const { name, description } of [from, into]) {
    const state = description.RestoreSummary?.RestoreInProgress ? 'still being restored' : description.TableStatus;
    if (state !== 'ACTIVE') throw new Error(`${name} is not active: it is ${state}.`);
  }
  // The indexes are all that tells Games from Players.
  for (const [what, describe] of Object.entries({ keys: keysOf, indexes: indexesOf })) {
    const [source, target] = [describe(from.description), describe(into.description)];
    if (source !== target)
      throw new Error(`The tables' ${what} differ: ${from.name} has ${source}, but ${into.name} has ${target}.`);
  }
  const sign = signOfSwap(from, into);
  if (sign) throw new Error(`--from and --into look swapped: ${sign}.`);
}
