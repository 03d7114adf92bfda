import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { folderOf, RELEASES } from './releases.ts';

/** The OpenAPI document, with each reference replaced by what it names. */
function documentOf(checkout) {
  const text = readFileSync(`${checkout}/functions/contract/openapi.json`, 'utf8');
  const document = JSON.parse(text);
  const resolve = (_key, value) =>
    value?.$ref
      ? JSON.parse(
          JSON.stringify(
            value.$ref
              .split('/')
              .slice(1)
              .reduce((at, key) => at[key], document),
          ),
          resolve,
        )
      : value;
  return JSON.parse(text, resolve);
}

const without = (values = [], others = []) => values.filter((value) => !others.includes(value));

/** How a schema has changed in ways that would break a program. `isSent` says that the program sends such values. */
function breaksIn(old, now, path, isSent) {
  if (!old) return [];
  if (!now) return [`${path} is gone`];
  const [narrow, wide] = isSent ? [old, now] : [now, old];
  return [
    ...(String(old.type) === String(now.type) ? [] : [`${path} is now of type ${now.type}`]),
    ...without(wide.required, narrow.required).map(
      (name) => `${path}.${name} is ${isSent ? 'now' : 'no longer'} required`,
    ),
    ...(old.enum ? without(old.enum, now.enum).map((value) => `${path} has lost the value ${value}`) : []),
    ...(old.enum ? without(now.enum, old.enum).map((value) => `${path} has the new value ${value}`) : []),
    ...breaksIn(old.items, now.items, `${path}[]`, isSent),
    ...Object.entries(old.properties ?? {}).flatMap(([name, schema]) =>
      breaksIn(schema, now.properties?.[name], `${path}.${name}`, isSent),
    ),
  ];
}

const bodyOf = (message) => message && (Object.values(message.content ?? {})[0]?.schema ?? {});

/** An operation's parameters, as the schema of one object. */
const parametersOf = ({ parameters = [] }) => ({
  properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
  required: parameters.filter(({ required }) => required).map(({ name }) => name),
});

function breaksInOperation(old, now, name, { isEvent }) {
  if (!now) return [`${name} is gone`];
  return [
    ...(old.operationId === now.operationId ? [] : [`${name} is now called ${now.operationId}`]),
    ...breaksIn(parametersOf(old), parametersOf(now), `${name} parameters`, true),
    ...breaksIn(bodyOf(old.requestBody), bodyOf(now.requestBody), `${name} body`, !isEvent),
    ...Object.entries(old.responses ?? {})
      .filter(([status]) => status < 400)
      .flatMap(([status, answer]) =>
        breaksIn(bodyOf(answer), bodyOf(now.responses[status]), `${name} ${status}`, false),
      ),
  ];
}

describe.each(RELEASES)('the OpenAPI document of release %s', (release) => {
  it('has no route, event, parameter or field that main has dropped or changed', () => {
    const [old, now] = [documentOf(folderOf(release)), documentOf('.')];
    const breaks = ['paths', 'webhooks'].flatMap((part) =>
      Object.entries(old[part] ?? {}).flatMap(([path, operations]) =>
        Object.entries(operations).flatMap(([method, operation]) =>
          breaksInOperation(operation, now[part][path]?.[method], `${method} ${path}`, {
            isEvent: part === 'webhooks',
          }),
        ),
      ),
    );
    expect(Object.keys(old.paths)).toContain('/v1/games');
    expect(breaks).toEqual([]);
  });
});
