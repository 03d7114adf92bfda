// The pieces from which every feature's schemas are made.
import * as z from 'zod/mini';
import { LIMITS } from './limits.ts';

/** Each schema in here becomes a named type in the OpenAPI document, and so in generated clients. Never rename one. */
export const PUBLIC_NAMES = z.registry<{ id: string }>();

/**
 * A schema with a public name. Like every route's schema it is built on first use, because building them all would slow
 * each cold start.
 */
export function named<Schema extends z.ZodMiniType>(id: string, build: () => Schema) {
  const schema = z.lazy(build);
  PUBLIC_NAMES.add(schema, { id });
  return schema;
}

/** For `satisfies`: makes the compiler demand one schema, of the right type, for each field of `T`. */
export type ShapeOf<T> = { [Name in keyof Required<T>]: z.ZodMiniType<T[Name] | undefined> };

export function described<Schema extends z.ZodMiniType>(schema: Schema, description: string): Schema {
  return schema.check(z.describe(description));
}

export function optional<Schema extends z.ZodMiniType>(schema: Schema, description: string) {
  return described(z.optional(schema), description);
}

export const time = () => z.iso.datetime();
/** A time in a request. It must have its zone, or it could mean any of several moments. */
export const timeWithZone = () => {
  const forms = [z.iso.datetime({ offset: true }), z.iso.datetime({ offset: true, precision: -1 })];
  const flaw = 'must be a time with its zone, such as 2030-01-31T18:00:00Z';
  return z.string().check(
    z.trim(),
    without((text) => (z.union(forms).safeParse(text).success ? undefined : flaw)),
  );
};
export const nextCursor = () =>
  optional(z.string(), 'Pass it as `cursor` to get the next page. Absent on the last one.');

/** A check that fails if `findFlaw` returns a message, and reports that message. */
export const without = <T>(findFlaw: (value: T) => string | undefined) =>
  z.check<T>(({ value, issues }) => {
    const message = findFlaw(value);
    if (message) issues.push({ code: 'custom', message, input: value });
  });

export const between = (least: number, most: number) => z.int().check(z.gte(least), z.lte(most));

/** Query values arrive as text. What `read` cannot convert passes through, for `schema` to refuse. */
export const fromText = <Schema extends z.ZodMiniType, Sent = string>(read: (text: Sent) => unknown, schema: Schema) =>
  z.pipe(z.transform(read), schema);

export const count = (least: number, most: number, fallback: number) =>
  z._default(
    // The operator's tools pass a number as it is.
    fromText((text: string | number) => (/^-?\d+$/.test(`${text}`) ? Number(text) : text), between(least, most)),
    fallback,
  );

export const flag = () =>
  fromText((text) => (/^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : text), z.boolean());

export const pageFields = (usualSize = 25) => ({
  limit: described(
    count(1, LIMITS.pageSize, usualSize),
    'The most items on a page. A short page may still have a next one.',
  ),
  cursor: optional(z.string(), 'The `nextCursor` of the page before.'),
});

export const NoBody = z.lazy(() => z.strictObject({}));
