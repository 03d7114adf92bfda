// Calls to the server API, which is all that the console knows of the backend.
import { Failure, request } from './request.ts';
import { type components, type operations, ROUTES } from './schema.ts';
import { endSession, token } from './session.ts';

export type Schemas = components['schemas'];
export type OperationId = keyof typeof ROUTES;

type Json<Body> = { content: { 'application/json': Body } };
type OrNothing<Fields> = [NonNullable<Fields>] extends [never] ? unknown : NonNullable<Fields>;
type BodyOf<Id extends OperationId> = operations[Id] extends { requestBody?: Json<infer Body> } ? Body : never;

/** An operation's path parameters, query and body, in one object. */
export type Input<Id extends OperationId> = OrNothing<operations[Id]['parameters']['path']> &
  OrNothing<operations[Id]['parameters']['query']> &
  OrNothing<BodyOf<Id>>;

export type Answer<Id extends OperationId> = operations[Id]['responses'] extends
  | { 200: Json<infer Body> }
  | { 201: Json<infer Body> }
  ? Body
  : never;

export async function call<Id extends OperationId>(
  id: Id,
  input: Input<Id>,
  conditions: Record<string, string> = {},
): Promise<Answer<Id>> {
  const { method, path } = ROUTES[id];
  const fields: Record<string, unknown> = { ...(input as object) };
  const url = path.replace(/\{(\w+)\}/g, (_, name) => {
    const value = String(fields[name]);
    delete fields[name];
    // A URL drops a part of its path that is empty or made of dots, and the call would reach another operation.
    if (/^\.{0,2}$/.test(value)) throw new Failure(`Nothing has the ${name} "${value}".`, 404);
    return encodeURIComponent(value);
  });
  const sentToken = token.value;
  const headers = { authorization: `Bearer ${sentToken}`, ...conditions };
  const query = new URLSearchParams(
    Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]])),
  );
  try {
    if (method === 'GET') return await request(`${url}?${query}`, { headers });
    return await request(url, { method, headers, body: JSON.stringify(fields) });
  } catch (error) {
    if (error instanceof Failure && error.status === 401 && token.value === sentToken)
      endSession(`Your session has ended. ${error.message}`);
    throw error;
  }
}
