import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { expect } from 'vitest';
import openapi from '../../functions/contract/openapi.json' with { type: 'json' };
import staffOpenapi from '../../functions/contract/staff/openapi.json' with { type: 'json' };

const ajv = addFormats(new Ajv({ strict: false }));

function operationsIn({ paths, components }, document) {
  // Closed here, though open in the document, so that a field which is sent but not documented fails.
  const schemas = JSON.parse(JSON.stringify(components.schemas), (_key, value) =>
    value?.properties ? { ...value, additionalProperties: false } : value,
  );
  ajv.addSchema({ components: { schemas } }, document);
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      path,
      method: method.toUpperCase(),
      document,
    })),
  );
}

export const OPERATIONS = operationsIn(openapi, 'api');
export const STAFF_OPERATIONS = operationsIn(staffOpenapi, 'staff');

export function findOperation(method, target) {
  const matches = ({ path }) => new RegExp(`^${path.replace(/\{\w+\}/g, '[^/?]+')}(\\?|$)`).test(target);
  const operations = target.startsWith('/admin/') ? STAFF_OPERATIONS : OPERATIONS;
  return operations.find((operation) => operation.method === method && matches(operation));
}

function expectSchema(name, value, document = 'api') {
  const validate = ajv.getSchema(`${document}#/components/schemas/${name}`);
  if (!validate(value)) expect.fail(`Not a ${name}: ${JSON.stringify(validate.errors)} in ${JSON.stringify(value)}`);
}

/** Checks a real answer's status, type, body and error code against the OpenAPI document. */
export function expectDocumented(method, target, { status, headers, body }) {
  const operation = findOperation(method, target);
  if (!operation) return;
  const response = operation.responses[status];
  expect(response, `${operation.operationId} answered ${status}: ${JSON.stringify(body)}`).toBeDefined();
  if (!response.content) return expect(body).toBeUndefined();
  const { schema, examples } = response.content[headers.get('content-type')];
  if (schema.$ref) expectSchema(schema.$ref.split('/').at(-1), body, operation.document);
  if (examples) expect(Object.keys(examples)).toContain(body.code);
  for (const name of Object.keys(response.headers ?? {})) expect(headers.get(name), name).toBeTruthy();
}

/** Gives the event's type and detail as one object. */
export function expectDocumentedEvent({ source, detail, 'detail-type': type }) {
  const { properties } = openapi.webhooks[type].post.requestBody.content['application/json'].schema;
  expect(source).toBe(properties.source.const);
  expectSchema(properties.detail.$ref.split('/').at(-1), detail);
  return { type, ...detail };
}

export function expectDocumentedMessage(message) {
  expectSchema(`Socket${message.type[0].toUpperCase()}${message.type.slice(1)}`, message);
  return message;
}

/** An empty requirement means that a token is optional. */
export const needsToken = ({ security }) => security.length > 0 && security.every((it) => Object.keys(it).length > 0);
