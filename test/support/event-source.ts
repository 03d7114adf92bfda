/**
 * What Lambda does with a batch of stream records: after a failure it starts again from the first failed record, with that
 * batch in halves if so set, and gives up on one that has used its retries. Resolves to the records that it gave up on.
 */
export async function deliverBatch(Records, invoke, mapping, retries = 0) {
  if (Records.length === 0) return [];
  const reportsItems = mapping.FunctionResponseTypes?.includes('ReportBatchItemFailures');
  const failed = await invoke({ Records }).then(
    ({ batchItemFailures }) => (reportsItems ? batchItemFailures.map(({ itemIdentifier }) => itemIdentifier) : []),
    () => [Records[0].dynamodb.SequenceNumber],
  );
  if (failed.length === 0) return [];
  const rest = Records.slice(Records.findIndex(({ dynamodb }) => failed.includes(dynamodb.SequenceNumber)));
  if (mapping.BisectBatchOnFunctionError && rest.length > 1) {
    const first = await deliverBatch(rest.splice(0, rest.length >> 1), invoke, mapping, retries);
    return [...first, ...(await deliverBatch(rest, invoke, mapping, retries))];
  }
  if (!(mapping.MaximumRetryAttempts >= 0)) throw new Error('A failed record would block its shard for a day.');
  return retries < mapping.MaximumRetryAttempts ? deliverBatch(rest, invoke, mapping, retries + 1) : rest;
}
