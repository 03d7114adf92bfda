import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import type { core, ZodMiniType } from 'zod/mini';
import { LIMITS } from '../../contract/limits.ts';
import { Problem } from '../../contract/problems.ts';

const invalid = (detail: string) => new Problem('invalid-request', detail);

// Drops a leading byte-order mark, and throws on bytes that are not UTF-8.
const utf8 = new TextDecoder('utf-8', { fatal: true });

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1));
}

/** Generated clients send null for a field that they leave out. */
function withoutNulls(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(withoutNulls);
  const fields = Object.entries(value).filter(([, inner]) => inner !== null);
  return Object.fromEntries(fields.map(([name, inner]) => [name, withoutNulls(inner)]));
}

/** Reads the body as JSON, whatever its Content-Type. No body counts as `{}`. */
export function readJson({ body = '', isBase64Encoded }: APIGatewayProxyEventV2): unknown {
  const encoding = isBase64Encoded ? 'base64' : 'utf8';
  if (Buffer.byteLength(body, encoding) > LIMITS.bodyBytes) {
    throw new Problem('too-large', `The body must be at most ${LIMITS.bodyBytes} bytes.`);
  }
  let value: unknown;
  try {
    value = JSON.parse(utf8.decode(Buffer.from(body, encoding)).trim() || '{}');
  } catch {
    throw invalid('The body is not JSON in UTF-8.');
  }
  if (isDeeperThan(value, LIMITS.bodyDepth)) throw invalid(`The body is nested more than ${LIMITS.bodyDepth} deep.`);
  return withoutNulls(value);
}

export function readIdempotencyKey({ headers }: APIGatewayProxyEventV2): string | undefined {
  const key = headers['idempotency-key'];
  if (key && key.length > LIMITS.idempotencyKeyLength) {
    throw invalid(`Idempotency-Key must be at most ${LIMITS.idempotencyKeyLength} characters.`);
  }
  return key || undefined;
}

const TYPE_NAMES: Record<string, string> = {
  array: 'a list',
  boolean: 'true or false',
  int: 'a whole number',
  number: 'a whole number',
  object: 'a JSON object',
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

export function validate<T>(schema: ZodMiniType<T>, value: unknown, whole: 'The body' | 'The query'): T {
  const result = schema.safeParse(value, { error: complaintAbout });
  if (result.success) return result.data;
  const complaints = result.error.issues
    .slice(0, 3)
    .map((issue) => `${issue.path.join('.') || whole} ${issue.message}.`);
  throw invalid(complaints.join(' '));
}
