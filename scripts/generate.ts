// Writes the OpenAPI document and the SDK's types from the schemas. With --check, fails if either is stale.
import { readFile, writeFile } from 'node:fs/promises';
import openapiTypescript, { astToString } from 'openapi-typescript';
import { PROBLEMS } from '../functions/contract/problems.ts';
import { buildDocument } from './openapi/document.ts';

const document = `${JSON.stringify(buildDocument(), null, 2)}\n`;
const types = astToString(await openapiTypescript(document, { defaultNonNullable: false }));
const codes = Object.keys(PROBLEMS).map((code) => `\n    | "${code}"`);

const files = {
  'functions/contract/openapi.json': document,
  'clients/sdk/schema.ts': `// Written by \`npm run generate\`. Do not edit.\n${types}export type ProblemCode =${codes.join('')};\n`,
};

for (const [path, content] of Object.entries(files)) {
  if (!process.argv.includes('--check')) {
    await writeFile(path, content);
  } else if ((await readFile(path, 'utf8')) !== content) {
    console.error(`${path} is stale. Run: npm run generate`);
    process.exitCode = 1;
  }
}
