import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import { LIMITS } from '../../contract/limits.ts';
import { Problem } from '../../contract/problems.ts';
import { FIRST_REVISION } from '../../contract/revision.ts';
import type { Route } from '../../contract/route.ts';
import { timeWithZone } from '../../contract/schema.ts';
import { APP_NAME, APP_VERSION } from '../../contract/text.ts';
import { invalid, parseJson, parseJsonWithValue, validate } from '../validation.ts';

/** Reads the body as JSON, whatever its Content-Type. No body counts as `{}`. */
export function readJson(
  { body = '', isBase64Encoded }: APIGatewayProxyEventV2,
  { holdsAnyJson }: Pick<Route, 'holdsAnyJson'> = {},
): unknown {
  const encoding = isBase64Encoded ? 'base64' : 'utf8';
  if (Buffer.byteLength(body, encoding) > LIMITS.bodyBytes) {
    throw new Problem('too-large', `The body must be at most ${LIMITS.bodyBytes} bytes.`);
  }
  return (holdsAnyJson ? parseJsonWithValue : parseJson)(Buffer.from(body, encoding), 'The body');
}

export function readIdempotencyKey({ headers }: APIGatewayProxyEventV2): string | undefined {
  const key = headers['idempotency-key'];
  if (key && key.length > LIMITS.idempotencyKeyLength) {
    throw invalid(`Idempotency-Key must be at most ${LIMITS.idempotencyKeyLength} characters.`);
  }
  return key || undefined;
}

/** The route as this request uses it. With its `tokenIf` parameter, a public route needs a token, and no shared cache may keep its answer. */
export function routeAsCalled(route: Route, { queryStringParameters }: APIGatewayProxyEventV2): Route {
  if (!route.tokenIf || queryStringParameters?.[route.tokenIf]?.toLowerCase() !== 'true') return route;
  const { auth: _none, ...personal } = route;
  return { ...personal, cache: 'private, no-cache' };
}

/** A revision above the latest is accepted, so that a newer client can still use this server. */
export function readRevision({ headers }: APIGatewayProxyEventV2): number {
  const revision = headers['api-revision'];
  if (!revision) return FIRST_REVISION;
  if (!/^[1-9]\d{0,2}$/.test(revision)) throw invalid('Api-Revision must be a whole number from 1 to 999.');
  return Number(revision);
}

/** Each is a list of entity tags, without their quotes. */
export interface Preconditions {
  readonly ifMatch?: readonly string[] | undefined;
  readonly ifNoneMatch?: readonly string[] | undefined;
}

/** A proxy that compresses an answer may mark its ETag as weak, so that mark is ignored. */
export const tagsIn = (header: string | undefined): string[] | undefined =>
  header?.split(',').map((tag) => tag.trim().replace(/^W\/|"/g, ''));

export const readPreconditions = ({ headers }: APIGatewayProxyEventV2): Preconditions => ({
  ifMatch: tagsIn(headers['if-match']),
  ifNoneMatch: tagsIn(headers['if-none-match']),
});

export interface ClientVersion {
  /** In lower case. */
  readonly name: string;
  readonly version: string;
}

export function readClientVersion({ headers }: APIGatewayProxyEventV2): ClientVersion | undefined {
  const header = headers['client-version'];
  if (!header) return undefined;
  // A build number in brackets, as in `ios/1.3 (42)`, is a comment.
  const [name = '', version = '', ...rest] = header
    .replace(/\([^()]*\)$/, '')
    .split('/')
    .map((part) => part.trim());
  if (!APP_NAME.test(name) || !APP_VERSION.test(version) || rest.length > 0)
    throw invalid("Client-Version must be an app's name and its version, such as ios/1.4.2.");
  return { name: name.toLowerCase(), version };
}

export function readShotsBefore({ headers }: APIGatewayProxyEventV2): number | undefined {
  const count = headers['shots-before'];
  if (!count) return undefined;
  if (!/^\d{1,3}$/.test(count) || Number(count) > LIMITS.shotsBefore)
    throw invalid(`Shots-Before must be a whole number from 0 to ${LIMITS.shotsBefore}.`);
  return Number(count);
}

export function readAbortIfDeadline({ headers }: APIGatewayProxyEventV2): number | undefined {
  const deadline = headers['abort-if-deadline'];
  return deadline ? Date.parse(validate(timeWithZone(), deadline, 'Abort-If-Deadline')) : undefined;
}
