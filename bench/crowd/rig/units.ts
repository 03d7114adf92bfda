import { meter, total, type Usage } from '../../support/capacity.ts';
import { passThrough } from '../../support/proxy.ts';
import type { Backend } from './backend.ts';

export interface Units {
  readonly read: number;
  /** Write units, including those of the indexes. */
  readonly write: number;
}

/** Does `work`, and says what DynamoDB would bill for the server's calls meanwhile. */
export async function metered<T>({ link }: Backend, work: () => Promise<T>): Promise<[T, Units]> {
  const usages: Usage[] = [];
  const record = meter(usages);
  const unpriced: string[] = [];
  link.intercept = (call, forward) => {
    // The meter counts only the items that come back, so it would undercount these calls.
    const { FilterExpression, ProjectionExpression, Select } = call.input;
    const isPriced = /^(Query|(Get|BatchGet|Put|Update|Delete)Item)$/.test(call.operation);
    if (!isPriced || FilterExpression || ProjectionExpression || Select === 'COUNT') unpriced.push(call.operation);
    return record(call, forward);
  };
  const result = await work();
  link.intercept = passThrough;
  if (unpriced.length > 0) throw new Error(`The meter cannot price this server's ${unpriced[0]}.`);
  return [result, { read: total(usages, 'read'), write: total(usages, 'write') + total(usages, 'index') }];
}
