import { copyTable } from '../../functions/platform/storage/copy-table.ts';
import { createPatientClient, RawTable } from '../../functions/platform/storage/raw-table.ts';
import { checkRestore } from '../../functions/platform/storage/restore-checks.ts';
import { adoptCliRegion } from './aws-region.ts';
import { startProgress } from './progress.ts';
import { UsageError } from './usage.ts';

export interface RestoreOptions {
  readonly from: string;
  readonly into: string;
  readonly dryRun?: boolean;
}

function toTableName(flag: string, value: string): string {
  if (!/^[^\s,]+$/.test(value.trim())) throw new UsageError(`${flag} takes one table, not ${JSON.stringify(value)}.`);
  return value.trim();
}

async function copy(from: RawTable, into: RawTable, dryRun: boolean): Promise<void> {
  const progress = startProgress();
  const onProgress = (table: RawTable, items: number) =>
    progress.show(`Reading ${table.name} (${table === into ? 1 : 2} of 2)`, items);
  const { added, replaced, deleted, equal } = await copyTable(from, into, { dryRun, onProgress })
    .catch((error: NodeJS.ErrnoException) => {
      const state = dryRun ? 'Nothing was written.' : `${into.name} may be partly restored. Run this again to finish.`;
      throw new Error(`${error.message || error.code}\n${state}`, { cause: error });
    })
    .finally(progress.clear);
  console.log(`${into.name}: ${added} added, ${replaced} replaced, ${deleted} deleted, ${equal} already equal.`);
  if (dryRun) console.log('This was a dry run: nothing was written.');
}

export async function restore(options: RestoreOptions): Promise<void> {
  const [fromName, intoName] = [toTableName('--from', options.from), toTableName('--into', options.into)];
  await adoptCliRegion();
  const client = createPatientClient();
  try {
    const [from, into] = [await RawTable.open(client, fromName), await RawTable.open(client, intoName)];
    checkRestore(from, into);
    await copy(from, into, options.dryRun ?? false);
  } finally {
    client.destroy();
  }
}
