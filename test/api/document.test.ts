import { expect, it } from 'vitest';
import openapi from '../../functions/contract/openapi.json' with { type: 'json' };

/** The path of each field and parameter that has no description. */
function undescribed(node, path = '') {
  if (typeof node !== 'object' || node === null) return [];
  const named = [...Object.entries(node.properties ?? {}), ...(node.parameters ?? []).map((it) => [it.name, it])];
  return [
    ...named.flatMap(([name, { description }]) => (description ? [] : `${path}/${name}`)),
    ...Object.entries(node).flatMap(([key, inner]) => undescribed(inner, `${path}/${key}`)),
  ];
}

it('the OpenAPI document describes every field and parameter', () => {
  expect(undescribed(openapi)).toEqual([]);
});
