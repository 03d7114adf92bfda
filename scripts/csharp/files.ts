// Every generated file of the C# client.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { PROBLEMS } from '../../functions/contract/problems.ts';
import { RouteCode } from './calls.ts';
import type { Document } from './document.ts';
import { Models } from './models.ts';
import { block, pascalCase, sourceFile, summary } from './syntax.ts';

const PACKAGE = 'clients/csharp';

/** The enums that apps compare with or send, each by a schema and a field that has it. */
const CONSTANTS = {
  GameMode: ['Game', 'mode'],
  GameStatus: ['Game', 'status'],
  Side: ['Game', 'turn'],
  Ending: ['Game', 'endedBy'],
  ShotResult: ['Shot', 'result'],
  OpponentKind: ['NewGameRequest', 'opponent'],
  Level: ['NewGameRequest', 'level'],
  Emote: ['EmoteRequest', 'emote'],
} as const;

const constant = (value: string, description: string): string =>
  `${summary(description)}\npublic const string ${pascalCase(value)} = "${value}";`;

function constantClasses({ components }: Document): string[] {
  return Object.entries(CONSTANTS).map(([name, [schema, field]]) =>
    block(
      `${summary(`The known values of a field such as \`${field}\`. A newer server may have others`)}\npublic static class ${name}`,
      components.schemas[schema]!.properties![field]!.enum!.map((value) => constant(value, `\`${value}\``)),
    ),
  );
}

function sources(document: Document): Record<string, string> {
  const models = new Models(document);
  models.typeOf({ $ref: 'Problem' }, '');
  const routes = Object.entries(document.paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, it]) => new RouteCode(method.toUpperCase(), path, it, models)),
  );
  const each = (code: (route: RouteCode) => string | string[]) => routes.flatMap(code);
  const codes = Object.entries(PROBLEMS).map(([code, [status, title]]) => constant(code, `${title} (${status})`));
  const lists = 'System.Collections.Generic';
  return {
    Calls: sourceFile(
      [lists, 'System.Threading', 'System.Threading.Tasks', 'Newtonsoft.Json.Linq'],
      [
        block(
          'public sealed partial class BattleshipClient',
          each((it) => it.methods()),
        ),
      ],
    ),
    Routes: sourceFile(
      [lists, 'Newtonsoft.Json.Linq'],
      [
        block(
          'internal static class Routes',
          each((it) => it.request()),
        ),
      ],
    ),
    Queries: sourceFile(
      [lists],
      each((it) => it.queryClass()),
    ),
    Constants: sourceFile([], constantClasses(document)),
    ErrorCode: sourceFile([], [block('public static partial class ErrorCode', codes)]),
    // This comes last, because the others tell it which classes they need.
    Models: models.toSource(),
  };
}

const IMPORTERS: Record<string, string> = {
  '.cs': 'MonoImporter',
  '.asmdef': 'AssemblyDefinitionImporter',
  '.json': 'PackageManifestImporter',
  '.md': 'TextScriptImporter',
  '.xml': 'TextScriptImporter',
};

/** Unity ignores any file of a git package that has no .meta beside it. Its id comes from its path, so that it never changes. */
function metaFor(path: string): string {
  const guid = createHash('md5').update(`com.battleship.client/${path}`).digest('hex');
  const folder = extname(path) === '' ? 'folderAsset: yes\n' : '';
  return `fileFormatVersion: 2\nguid: ${guid}\n${folder}${IMPORTERS[extname(path)] ?? 'DefaultImporter'}:\n  externalObjects: {}\n`;
}

/** The contents of each file, by its path from the root of the checkout. */
export function csharpFiles(document: Document, version: string): Record<string, string> {
  const files = new Map(
    Object.entries(sources(document)).map(([name, code]) => [`Runtime/Generated/${name}.cs`, code]),
  );
  const manifest = readFileSync(`${PACKAGE}/package.json`, 'utf8');
  files.set('package.json', manifest.replace(/"version": ".*"/, `"version": "${version}"`));
  const present = readdirSync(PACKAGE, { recursive: true, encoding: 'utf8' }).map((path) => path.replaceAll('\\', '/'));
  // Unity skips a name that begins with a dot or ends with a tilde.
  for (const path of [...present, ...files.keys()].filter((it) => !/(^|\/)\.|~(\/|$)|\.meta$/.test(it)))
    files.set(`${path}.meta`, metaFor(path));
  return Object.fromEntries([...files].map(([path, content]) => [`${PACKAGE}/${path}`, content]));
}
