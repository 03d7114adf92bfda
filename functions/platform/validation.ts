// Reads and checks what comes from outside: a request, a config file or the construct's props.
import type { core, ZodMiniType } from 'zod/mini';
import { LIMITS } from '../contract/limits.ts';
import { Problem } from '../contract/problems.ts';

export const invalid = (detail: string) => new Problem('invalid-request', detail);

// Drops a leading byte-order mark, and throws on bytes that are not UTF-8.
const utf8 = new TextDecoder('utf-8', { fatal: true });

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1));
}

/** Generated clients send null for a field that they leave out. */
export function withoutNulls(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(withoutNulls);
  const fields = Object.entries(value).filter(([, inner]) => inner !== null && inner !== undefined);
  return Object.fromEntries(fields.map(([name, inner]) => [name, withoutNulls(inner)]));
}

function decodeJson(bytes: Uint8Array, whole: string, depth: number): unknown {
  let value: unknown;
  try {
    value = JSON.parse(utf8.decode(bytes).trim() || '{}');
  } catch (error) {
    // Only the place: the rest of the parser's message quotes the input.
    const [, place] = /JSON at (position \d+)/.exec((error as Error).message) ?? [];
    throw invalid(`${whole} is not JSON in UTF-8${place ? `: see ${place}` : ''}.`);
  }
  if (isDeeperThan(value, depth)) throw invalid(`${whole} is nested more than ${depth} deep.`);
  return value;
}

/** `whole` names the input in messages. Nothing but white space counts as `{}`. */
export const parseJson = (bytes: Uint8Array, whole: string): unknown =>
  withoutNulls(decodeJson(bytes, whole, LIMITS.bodyDepth));

/** Like `parseJson`, but the field `value` is left exactly as it was sent. */
export function parseJsonWithValue(bytes: Uint8Array, whole: string): unknown {
  const sent = decodeJson(bytes, whole, LIMITS.dataDepth);
  const { value } = Object(sent);
  return value === undefined ? withoutNulls(sent) : { ...Object(withoutNulls(sent)), value };
}

const TYPE_NAMES: Record<string, string> = {
  array: 'a list',
  boolean: 'true or false',
  int: 'a whole number',
  number: 'a whole number',
  object: 'a JSON object',
  record: 'a JSON object',
  string: 'text',
};

/** For the issues to which a schema gives no message of its own. */
function complaintAbout(issue: core.$ZodRawIssue): string {
  const unit = 'origin' in issue && (issue.origin === 'array' || issue.origin === 'string') ? ' long' : '';
  switch (issue.code) {
    case 'invalid_type':
      return issue.input === undefined ? 'is missing' : `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `must be one of ${issue.values.join(', ')}`;
    case 'too_small':
      return `must be at least ${issue.minimum}${unit}`;
    case 'too_big':
      return `must be at most ${issue.maximum}${unit}`;
    case 'unrecognized_keys':
      return `has an unknown field, ${JSON.stringify(issue.keys[0]?.slice(0, 64))}`;
    default:
      return 'is not valid';
  }
}

/** An object that fits none of a union's choices is judged by the choice that is an object, so that the message names its field. */
function mostSpecific(issue: core.$ZodIssue): core.$ZodIssue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const inner = issue.errors.find((issues) => issues.some(({ path }) => path.length > 0));
  return inner?.map((it) => ({ ...it, path: [...issue.path, ...it.path] })) ?? [issue];
}

/** `explain` may add a sentence about a value that was refused. */
export function validate<T>(
  schema: ZodMiniType<T>,
  value: unknown,
  whole: string,
  explain?: (refused: unknown) => string | undefined,
): T {
  const error = (issue: core.$ZodRawIssue) =>
    [complaintAbout(issue), explain?.(issue.input)].filter(Boolean).join('. ');
  const result = schema.safeParse(value, { error });
  if (result.success) return result.data;
  const complaints = result.error.issues
    .flatMap(mostSpecific)
    .slice(0, 3)
    .map((issue) => `${issue.path.join('.') || whole} ${issue.message}.`);
  throw invalid(complaints.join(' '));
}
