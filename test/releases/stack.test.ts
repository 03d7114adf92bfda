import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fullDiff, ResourceImpact } from '@aws-cdk/cloudformation-diff';
import { describe, expect, it } from 'vitest';
import { EVERY_OPTION, resourcesOf } from '../stack/synth.ts';
import { tempFolder } from '../support/cli.ts';
import { folderOf, RELEASES } from './releases.ts';

/** Losing one of these loses data, or changes a URL that clients hold. */
const LASTING = /^AWS::(DynamoDB::Table|Logs::LogGroup|ApiGatewayV2::(Api|Stage|DomainName))$/;
const HARMLESS = [ResourceImpact.NO_CHANGE, ResourceImpact.WILL_UPDATE];

function templateOf(checkout, options) {
  const out = tempFolder();
  const { app, context } = JSON.parse(readFileSync(`${checkout}/cdk.json`, 'utf8'));
  const env = { ...process.env, CDK_OUTDIR: out, CDK_CONTEXT_JSON: JSON.stringify({ ...context, ...options }) };
  execFileSync('sh', ['-c', app], { cwd: checkout, env });
  return JSON.parse(readFileSync(`${out}/Battleship.template.json`, 'utf8'));
}

// Main's template is the same for every release, so it is synthesised once for each set of options.
const mainTemplates = new Map();
const mainTemplateWith = (options) =>
  mainTemplates.get(options) ?? mainTemplates.set(options, templateOf('.', options)).get(options);

const OPTIONS = [
  ['the defaults', {}],
  ['every option', EVERY_OPTION],
];

describe.each(RELEASES)('the stack of release %s', (release) => {
  it.each(OPTIONS)('with %s updates to main with no table or API replaced, and no index changed', (_title, options) => {
    const [before, after] = [templateOf(folderOf(release), options), mainTemplateWith(options)];

    const lost = Object.entries(fullDiff(before, after).resources.changes)
      .filter(([, change]) => LASTING.test(change.oldResourceType) && !HARMLESS.includes(change.changeImpact))
      .map(([id, change]) => `${id} ${change.changeImpact}`);
    expect(lost).toEqual([]);

    const tables = resourcesOf(before, 'DynamoDB::Table');
    expect(tables.length).toBeGreaterThan(0);
    for (const [id, table] of tables) {
      for (const part of ['GlobalSecondaryIndexes', 'AttributeDefinitions', 'TimeToLiveSpecification'])
        expect(after.Resources[id].Properties[part], `${id} ${part}`).toEqual(table[part]);
    }
    for (const [name, { Value }] of Object.entries(before.Outputs)) expect(after.Outputs[name]?.Value).toEqual(Value);
  });
});
