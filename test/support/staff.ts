import { STAFF_ROUTES } from '../../functions/contract/staff/routes.ts';
import { caller } from './api.ts';

export const STAFF_AUDIENCE = 'battleship-staff';

/** The method, target and body of an operation, from the input that `createAdmin()` takes. A change gets a reason. */
function requestFor(operationId, input = {}) {
  const { method, path, body } = STAFF_ROUTES[operationId];
  const fields = { ...input };
  const target = path.replace(/\{(\w+)\}/g, (_, name) => {
    delete fields[name];
    return encodeURIComponent(input[name]);
  });
  if (body) return [method, target, { reason: 'A test', ...fields }];
  const query = new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== undefined));
  return [method, query.size > 0 ? `${target}?${query}` : target, undefined];
}

/** Calls to the server API, each checked against its OpenAPI document. */
export function staffCaller(transport, token?) {
  const { call, ok } = caller(transport, token);
  const sent = ({ idempotencyKey: key, headers } = {}) => ({ key, headers });
  return {
    call,
    /** An operation that must succeed. */
    perform: (operationId, input?, options?) => ok(...requestFor(operationId, input), sent(options)),
    /** An operation that may be refused. */
    attempt: (operationId, input?, options?) => call(...requestFor(operationId, input), sent(options)),
  };
}
