// Turns a table of routes into the parts of an OpenAPI document.
import { z } from 'zod';
import { LIMITS } from '../../functions/contract/limits.ts';
import { GAME } from '../../functions/contract/moves.ts';
import { PROBLEMS, type ProblemCode } from '../../functions/contract/problems.ts';
import { type Route, statusOf } from '../../functions/contract/route.ts';
import { PUBLIC_NAMES } from '../../functions/contract/schema.ts';

type Schema = z.core.$ZodType;

/** For paths and headers. A query parameter is described in its schema. */
const PARAMETERS: Record<string, string> = {
  id: 'The id of the game, the player, the session, the report or the arena.',
  playerId: "The player's id.",
  code: 'The code of the invite, or of the shared game.',
  provider: "The identity provider's name on this server.",
  key: 'A letter or a digit, and then up to 63 letters, digits, dots, - or _.',
  board: 'Always `ten-shot`.',
  'Idempotency-Key': 'Makes the call safe to repeat: a repeat changes nothing, and gets the same result.',
  'Skip-Socket': "A ticket's `socketId`. That socket is not pushed the game, which is in this answer.",
  'Shots-Before': 'The length of `shots` when the player aimed. If it has changed, the answer is `not-your-turn`.',
  'Abort-If-Deadline':
    "The game's `deadline` when the player chose to leave. If it has changed, or a shot has been fired, the answer is `already-started`.",
  'Api-Revision': 'Send 2 if the app can play extended duels: other board sizes, ships longer than 5 and chess clocks.',
  'If-None-Match':
    'An earlier ETag. If nothing has changed, a read answers 304. On a write, `*` asks that the key be new.',
  'If-Match': "The item's ETag, or its version. If the item has changed, the answer is 412.",
};

export const uri = (id: string) => `#/components/schemas/${id}`;

/** Generators read JavaScript's safe-integer bounds as real limits, and a closed answer as one that can never grow. */
function simplify({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.format === 'date-time' || jsonSchema.format === 'date') delete jsonSchema.pattern;
}

/** Each component that `parts` refer to, directly or through other components. Both APIs' schemas are in one registry. */
export function componentsOf(parts: object) {
  const { schemas: all } = z.toJSONSchema(PUBLIC_NAMES, { uri, io: 'input', override: simplify });
  const namesIn = (part: unknown, kind: string) =>
    [...JSON.stringify(part).matchAll(new RegExp(`#/components/${kind}/([\\w-]+)`, 'g'))].map(([, name]) => name!);
  const used = new Set(namesIn(parts, 'schemas'));
  // A set's iterator also visits the names that the loop adds.
  for (const name of used) for (const inner of namesIn(all[name], 'schemas')) used.add(inner);
  const schemas = Object.entries(all).flatMap(([id, { $schema, $id, ...schema }]) =>
    used.has(id) ? [[id, schema] as const] : [],
  );

  const codes = namesIn(parts, 'examples');
  const examples = Object.entries(PROBLEMS)
    .filter(([code]) => codes.includes(code))
    .map(([code, [status, title]]) => [
      code,
      { value: { title, status, code, detail: `${title}.`, requestId: 'Kx3mQhVbIAMEVxg=' } },
    ]);
  return { schemas: Object.fromEntries(schemas), examples: Object.fromEntries(examples) };
}

function json(schema: Schema, example: unknown) {
  const id = PUBLIC_NAMES.get(schema)?.id;
  return { 'application/json': { schema: id ? { $ref: uri(id) } : { type: 'object' }, example } };
}

export const extendedDuelsOn = ({ path, extendedDuels }: Route) => (path.startsWith(GAME) ? 'refused' : extendedDuels);

function parameters(route: Route) {
  const { path, query, keyed, cache, conditional, fires, aborts } = route;
  const parameter = (name: string, place: string, { description, ...schema }: Record<string, unknown>) => ({
    name,
    in: place,
    description: description ?? PARAMETERS[name],
    required: place === 'path',
    schema,
    ...(name === 'players' && { style: 'form', explode: false }),
  });
  const text = { type: 'string' };
  const fields = query ? z.toJSONSchema(query, { io: 'output', override: simplify }).properties : {};
  return [
    ...[...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => parameter(name!, 'path', text)),
    ...Object.entries(fields ?? {}).map(([name, schema]) => parameter(name, 'query', Object(schema))),
    ...(keyed ? [parameter('Idempotency-Key', 'header', { ...text, maxLength: LIMITS.idempotencyKeyLength })] : []),
    ...(fires ? [parameter('Skip-Socket', 'header', text)] : []),
    ...(fires
      ? [parameter('Shots-Before', 'header', { type: 'integer', minimum: 0, maximum: LIMITS.shotsBefore })]
      : []),
    ...(aborts ? [parameter('Abort-If-Deadline', 'header', text)] : []),
    ...(conditional ? [parameter('If-Match', 'header', text)] : []),
    ...(cache || conditional ? [parameter('If-None-Match', 'header', text)] : []),
    ...(extendedDuelsOn(route)
      ? [parameter('Api-Revision', 'header', { type: 'integer', minimum: 1, maximum: 999 })]
      : []),
  ];
}

function errorResponses(route: Route, ofItsApi: readonly ProblemCode[]) {
  const { keyed, conditional, path, errors = [] } = route;
  const codes = new Set<ProblemCode>([
    ...(['invalid-request', 'method-not-allowed', 'too-large', 'internal', 'unavailable'] as const),
    ...ofItsApi,
    ...(path.includes('{') ? (['not-found'] as const) : []),
    ...(keyed ? (['idempotency-mismatch'] as const) : []),
    ...(conditional ? (['precondition-failed'] as const) : []),
    ...errors,
  ]);
  const byStatus: Record<string, ProblemCode[]> = {};
  for (const code of codes) byStatus[PROBLEMS[code][0]] = [...(byStatus[PROBLEMS[code][0]] ?? []), code];
  const retryAfter = { 'Retry-After': { description: 'Seconds to wait.', schema: { type: 'integer' } } };
  return Object.fromEntries(
    Object.entries(byStatus).map(([status, group]) => {
      const examples = Object.fromEntries(group.map((code) => [code, { $ref: `#/components/examples/${code}` }]));
      const response = {
        description: group.map((code) => `\`${code}\``).join(', '),
        ...((status === '429' || status === '503') && { headers: retryAfter }),
        content: { 'application/problem+json': { schema: { $ref: uri('Problem') }, examples } },
      };
      return [status, response];
    }),
  );
}

/** Generators make a class of each tag, so a route keeps its tag for good. */
export interface Tag {
  readonly name: string;
  readonly description: string;
  readonly routes: object;
}

/** What an API adds to a route's own declaration. */
interface Additions {
  readonly description?: string;
  /** The errors that come from the API's own checks, such as those of a token. */
  readonly errors: readonly ProblemCode[];
  readonly example?: { readonly request?: object; readonly answer?: unknown };
}

function operation(id: string, route: Route, tags: readonly Tag[], { description, errors, example = {} }: Additions) {
  const { summary, answer } = route;
  const etag = route.cache && { headers: { ETag: { description: 'For If-None-Match.', schema: { type: 'string' } } } };
  return {
    operationId: id,
    tags: tags.filter(({ routes }) => id in routes).map(({ name }) => name),
    summary,
    description,
    security: route.auth === 'none' ? (route.tokenIf ? [{}, { token: [] }] : []) : [{ token: [] }],
    parameters: parameters(route),
    ...(route.body && {
      requestBody: { required: !route.body.safeParse({}).success, content: json(route.body, example.request) },
    }),
    responses: {
      [statusOf(route)]: { description: 'Success.', ...etag, ...(answer && { content: json(answer, example.answer) }) },
      ...(etag && { 304: { description: 'Not modified.', ...etag } }),
      ...errorResponses(route, errors),
    },
  };
}

export function pathsOf<Id extends string, R extends Route>(
  routes: Readonly<Record<Id, R>>,
  tags: readonly Tag[],
  additionsTo: (route: R, id: Id) => Additions,
) {
  const paths: Record<string, Record<string, ReturnType<typeof operation>>> = {};
  for (const [id, route] of Object.entries<R>(routes)) {
    const described = operation(id, route, tags, additionsTo(route, id as Id));
    paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: described };
  }
  return paths;
}
