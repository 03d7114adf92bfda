import type { APIGatewayProxyEventV2 } from 'aws-lambda';
import { LIMITS } from '../../contract/limits.ts';
import { Problem } from '../../contract/problems.ts';
import { invalid, parseJson } from '../validation.ts';

/** Reads the body as JSON, whatever its Content-Type. No body counts as `{}`. */
export function readJson({ body = '', isBase64Encoded }: APIGatewayProxyEventV2): unknown {
  const encoding = isBase64Encoded ? 'base64' : 'utf8';
  if (Buffer.byteLength(body, encoding) > LIMITS.bodyBytes) {
    throw new Problem('too-large', `The body must be at most ${LIMITS.bodyBytes} bytes.`);
  }
  return parseJson(Buffer.from(body, encoding), 'The body');
}

export function readIdempotencyKey({ headers }: APIGatewayProxyEventV2): string | undefined {
  const key = headers['idempotency-key'];
  if (key && key.length > LIMITS.idempotencyKeyLength) {
    throw invalid(`Idempotency-Key must be at most ${LIMITS.idempotencyKeyLength} characters.`);
  }
  return key || undefined;
}

export function readShotsBefore({ headers }: APIGatewayProxyEventV2): number | undefined {
  const count = headers['shots-before'];
  if (!count) return undefined;
  if (!/^\d{1,3}$/.test(count) || Number(count) > LIMITS.shotsBefore)
    throw invalid(`Shots-Before must be a whole number from 0 to ${LIMITS.shotsBefore}.`);
  return Number(count);
}
