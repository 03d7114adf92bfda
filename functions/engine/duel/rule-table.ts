// Turns one description of each rule field into all the code that goes through the fields: storing them, naming their
// matchmaking queue, showing them and proving them. The descriptions themselves are in rules.ts.
import type { FleetRules } from '../fleet.ts';
import { assertReadsBack } from '../read-back.ts';

/** How one type of value is written down. */
export interface Encoding<Value> {
  /** Returns plain JSON data. */
  pack(value: Value): unknown;
  unpack(packed: never): Value;
  /** The value's part of a queue key. */
  toKey(value: Value): string;
}

/** For a number or a string, or an array or object of them. */
export const asJson = <Value>(): Encoding<Value> => ({
  pack: (value) => value,
  unpack: (packed) => packed,
  toKey: toSortedJson,
});

export const asBit: Encoding<boolean> = { pack: Number, unpack: Boolean, toKey: String };

/** For a list of whole numbers from 0 to 9. */
export const asDigits: Encoding<readonly number[]> = {
  pack: (numbers) => numbers.join(''),
  unpack: (digits: string) => [...digits].map(Number),
  toKey: (numbers) => numbers.join(''),
};

/** Equal objects give equal text, whatever the order of their keys. */
const toSortedJson = (value: unknown): string =>
  JSON.stringify(value, (_key, inner) =>
    inner?.constructor === Object
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)))
      : inner,
  );

interface Field<Value> {
  readonly encoding: Encoding<NonNullable<Value>>;
  /** Whether a revealed fleet is judged by this field, so that a client must notice if it changes during a game. */
  readonly isProven: boolean;
  /** For a field that the first release lacked. Only a game whose value is not `default` stores it, and needs `format`. */
  readonly added?: { readonly format: number; readonly default: Value };
  /** For a field whose range has grown. A game with one of the new values needs `format`. */
  readonly widened?: { readonly format: number; isNew(value: NonNullable<Value>): boolean };
}

/** The fields of the first release. They are stored by position, so this list can never change. */
const POSITIONAL = ['fleet', 'touching', 'extraShot', 'salvo', 'turnSeconds'] as const;

/** Releases that know only the positional fields read games up to this format. */
const LAST_FORMAT_WITHOUT_RULES = 3;

/** Every rule needs an entry. A later rule must have `added`, and a rule that shapes the fleet must be proven. */
type Fields<Rules> = {
  readonly [Name in keyof Required<Rules>]: Field<Rules[Name]> &
    (Name extends (typeof POSITIONAL)[number] ? { added?: never } : { added: object }) &
    (Name extends keyof FleetRules ? { isProven: true } : unknown);
};

/** The positional fields, and then an object of the added fields that differ from their defaults, if any do. */
export type PackedRules = readonly unknown[];

export function ruleTable<Rules extends object>(table: Fields<Rules>) {
  type Name = keyof Rules & string;
  const fields = table as unknown as Record<Name, Field<unknown>>;
  const positional = POSITIONAL as readonly string[] as readonly Name[];
  // Sorted, so that reordering the table's entries changes no stored bytes and no queue key.
  const added = (Object.keys(fields) as Name[]).filter((name) => fields[name].added).sort();
  const names = [...positional, ...added];
  for (const name of names) {
    const { added, widened } = fields[name];
    if ([added, widened].some((change) => change && change.format <= LAST_FORMAT_WITHOUT_RULES))
      throw new Error(
        `The rule ${name} needs a format above ${LAST_FORMAT_WITHOUT_RULES}, or older releases will ignore it.`,
      );
  }

  const valueIn = (rules: Partial<Rules>, name: Name) => rules[name] ?? fields[name].added?.default;
  const toKey = (name: Name, value: unknown) =>
    value === undefined ? '' : fields[name].encoding.toKey(value as never);
  const keyIn = (rules: Partial<Rules>, name: Name) => toKey(name, valueIn(rules, name));
  const isSame = (name: Name, a: unknown, b: unknown) => a === b || toKey(name, a) === toKey(name, b);
  const addedInUse = (rules: Partial<Rules>) =>
    added.filter((name) => !isSame(name, valueIn(rules, name), fields[name].added?.default));
  const labelled = (rules: Partial<Rules>, name: Name) => `${name}=${keyIn(rules, name)}`;

  function build(valueFor: (name: Name, at: number) => unknown): Rules {
    const rules: Record<string, unknown> = {};
    for (const [at, name] of names.entries()) {
      const value = valueFor(name, at);
      if (value !== undefined) rules[name] = value;
    }
    return rules as Rules;
  }

  /** The table's fields and no others, with the defaults of the added ones filled in. */
  const pick = (rules: Rules): Rules => build((name) => valueIn(rules, name));

  function unpack(packed: PackedRules): Rules {
    const byName = (packed[positional.length] ?? {}) as Record<string, unknown>;
    return build((name, at) => {
      const value = at < positional.length ? packed[at] : byName[name];
      return value === undefined ? fields[name].added?.default : fields[name].encoding.unpack(value as never);
    });
  }

  /** Throws unless `unpack` would return equal rules. */
  function pack(rules: Rules): PackedRules {
    const packField = (name: Name) => fields[name].encoding.pack(rules[name] as never);
    const packed = positional.map(packField);
    const inUse = addedInUse(rules);
    if (inUse.length > 0) packed.push(Object.fromEntries(inUse.map((name) => [name, packField(name)])));
    assertReadsBack('rules', { ...rules, ...pick(rules) }, unpack(packed));
    return packed;
  }

  /** Only equal rules have the same key. Throws on rules that cannot be stored, since their key might not be unique. */
  function queueKey(rules: Rules): string {
    pack(rules);
    const later = addedInUse(rules).map((name) => labelled(rules, name));
    return [...positional.map((name) => keyIn(rules, name)), ...later].join('#');
  }

  const areEqual = (a: Rules, b: Rules): boolean =>
    names.every((name) => isSame(name, valueIn(a, name), valueIn(b, name)));

  /** The rules by which a revealed fleet is judged, as text. Clients store the text, so it must not change between releases. */
  function provenTerms(rules: Partial<Rules> = {}): string {
    const isProven = (name: Name) => fields[name].isProven;
    const later = addedInUse(rules).filter(isProven);
    return [
      ...positional.filter(isProven).map((name) => rules[name]),
      ...later.map((name) => labelled(rules, name)),
    ].join();
  }

  /** The oldest item format whose readers can play by these rules. */
  function formatOf(rules: Rules): number {
    let format = Math.max(1, ...addedInUse(rules).map((name) => fields[name].added?.format ?? 1));
    for (const name of names) {
      const [value, { widened }] = [valueIn(rules, name), fields[name]];
      if (value !== undefined && widened?.isNew(value as never)) format = Math.max(format, widened.format);
    }
    return format;
  }

  /** The highest format that any rules need. */
  const newestFormat = Math.max(
    ...names.flatMap((name) => [fields[name].added?.format ?? 1, fields[name].widened?.format ?? 1]),
  );

  return { pick, pack, unpack, queueKey, areEqual, provenTerms, formatOf, newestFormat };
}
