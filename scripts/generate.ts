// Writes the OpenAPI documents and the clients' types and the C# client's plain calls from the schemas, and the version from package.json. With --check, fails
// if one of those files is stale.
import { readFile, writeFile } from 'node:fs/promises';
import openapiTypescript, { astToString } from 'openapi-typescript';
import { PROBLEMS } from '../functions/contract/problems.ts';
import { STAFF_ROUTES } from '../functions/contract/staff/routes.ts';
import { ROLES } from '../functions/contract/staff/schema.ts';
import manifest from '../package.json' with { type: 'json' };
import { csharpFiles } from './csharp/files.ts';
import { buildDocument } from './openapi/document.ts';
import { buildStaffDocument } from './openapi/staff-document.ts';
import { proofCases } from './proof-cases.ts';

const document = `${JSON.stringify(buildDocument(), null, 2)}\n`;
const staffDocument = `${JSON.stringify(buildStaffDocument(), null, 2)}\n`;
const types = astToString(await openapiTypescript(document, { defaultNonNullable: false }));
const codes = Object.keys(PROBLEMS).map((code) => `\n    | "${code}"`);

const staffTypes = astToString(await openapiTypescript(staffDocument, { defaultNonNullable: false }));
const staffRoutes = Object.entries(STAFF_ROUTES).map(
  ([id, { method, path, role }]) => `\n    ${id}: ${JSON.stringify({ method, path, role })},`,
);

const NOTICE = '// Written by `npm run generate`. Do not edit.\n';

// A function or a client that imported package.json would carry all of that file in its bundle.
const version = `${NOTICE}export const VERSION = '${manifest.version}';\n`;

const files = {
  'functions/contract/version.ts': version,
  'clients/words/version.ts': version,
  'functions/contract/openapi.json': document,
  'functions/contract/staff/openapi.json': staffDocument,
  'clients/console/schema.ts': `${NOTICE}${staffTypes}export const ROLES = ${JSON.stringify(ROLES)} as const;\nexport const ROUTES = {${staffRoutes.join('')}\n} as const;\n`,
  'clients/sdk/schema.ts': `${NOTICE}${types}export type ProblemCode =${codes.join('')};\n`,
  'docs/proof-cases.json': proofCases,
  ...csharpFiles(JSON.parse(document), manifest.version),
};

for (const [path, content] of Object.entries(files)) {
  if (!process.argv.includes('--check')) {
    await writeFile(path, content);
  } else if ((await readFile(path, 'utf8').catch(() => undefined)) !== content) {
    console.error(`${path} is stale. Run: npm run generate`);
    process.exitCode = 1;
  }
}
