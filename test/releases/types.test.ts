import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { tempFolder } from '../support/cli.ts';
import { blocksOf } from '../support/samples.ts';
import { folderOf, RELEASES } from './releases.ts';

const OPTIONS = {
  strict: true,
  skipLibCheck: true,
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2022,
  types: ['node'],
  typeRoots: [resolve('node_modules/@types')],
  // Both packages meet one CDK, as they would in an app that upgrades.
  paths: {
    'aws-cdk-lib': [resolve('node_modules/aws-cdk-lib/index.d.ts')],
    'aws-cdk-lib/*': [resolve('node_modules/aws-cdk-lib/*/index.d.ts')],
    constructs: [resolve('node_modules/constructs/lib/index.d.ts')],
    '@aws-sdk/*': [resolve('node_modules/@aws-sdk/*/dist-types/index.d.ts')],
  },
};

// Every program here reads the same declarations of TypeScript, Node, the CDK and the AWS SDK, so each is parsed once.
const compilerHost = ts.createCompilerHost(OPTIONS);
const parsed = new Map();
const host = {
  ...compilerHost,
  getSourceFile: (file, ...rest) =>
    parsed.get(file) ?? parsed.set(file, compilerHost.getSourceFile(file, ...rest)).get(file),
};

const exportsOf = (checkout) => JSON.parse(readFileSync(`${checkout}/package.json`, 'utf8')).exports;

/** The first release gives an entry point's types at once, and later ones give them for `import` and for `require`. */
const typesOf = (target) => (target.import ?? target).types;

/** The names that Node finds at run time in each entry point of a package, by `import` and by `require` where it has both. */
function namesExportedBy(checkout) {
  const files = Object.entries(exportsOf(checkout))
    .filter(([, target]) => typesOf(target))
    .flatMap(([entry, target]) =>
      Object.entries(target.import ? target : { import: target }).map(([way, it]) => [
        `${way} ${entry}`,
        way,
        resolve(checkout, it.default),
      ]),
    );
  const script = `(async () => {
    for (const [title, way, file] of ${JSON.stringify(files)})
      for (const name of Object.keys(way === 'import' ? await import(file) : require(file))) console.log(title, name);
  })()`;
  return execFileSync(process.execPath, ['-e', script], { encoding: 'utf8' }).trim().split('\n');
}

/** Private and protected members are left out, since the compiler would take two copies of one class for different types. */
function installTypes(checkout, target) {
  for (const file of readdirSync(`${checkout}/dist`, { recursive: true }).filter((name) => name.endsWith('.d.ts'))) {
    mkdirSync(dirname(`${target}/dist/${file}`), { recursive: true });
    const types = readFileSync(`${checkout}/dist/${file}`, 'utf8');
    writeFileSync(
      `${target}/dist/${file}`,
      types.replace(/^ *(#private|(private|protected) (?!constructor)).*$/gm, ''),
    );
  }
  // With no name or version: the compiler would take two packages that share them for one, and compare nothing.
  writeFileSync(`${target}/package.json`, JSON.stringify({ type: 'module', exports: exportsOf(checkout) }));
}

/** A program that uses main's version of each export wherever the release's would fit. */
function programUsing(entry, declarations) {
  const program = ts.createProgram([declarations], OPTIONS, host);
  const checker = program.getTypeChecker();
  const uses = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(declarations)))
    .map((symbol) => {
      const { name } = symbol;
      const { flags, declarations } = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      if (flags & ts.SymbolFlags.Value) return `export const ${name}: typeof released.${name} = main.${name};`;
      // A generic type is compared at the widest arguments that it takes.
      const widest = (declarations[0].typeParameters ?? [])
        .filter((parameter) => !parameter.default)
        .map(({ constraint }) =>
          constraint
            ? checker.typeToString(
                checker.getTypeFromTypeNode(constraint),
                undefined,
                ts.TypeFormatFlags.InTypeAlias | ts.TypeFormatFlags.NoTruncation,
              )
            : 'unknown',
        );
      const type = widest.length > 0 ? `${name}<${widest}>` : name;
      // A program both receives and builds values of a type.
      return `export const ${name} = [(it: main.${type}): released.${type} => it, (it: released.${type}): main.${type} => it];`;
    });
  return [
    `import * as released from 'released/${entry}';`,
    `import * as main from 'battleship-backend/${entry}';`,
    ...uses,
  ].join('\n');
}

describe.each(RELEASES)('a program written against release %s', (release) => {
  const released = exportsOf(folderOf(release));

  it('finds every entry point on main', () => {
    expect(Object.keys(exportsOf('.'))).toEqual(expect.arrayContaining(Object.keys(released)));
  });

  it('finds every exported value on main, by import and by require', () => {
    const [old, now] = [namesExportedBy(folderOf(release)), namesExportedBy('.')];
    expect(old).toContain('import ./client BattleshipClient');
    expect(old.filter((name) => !now.includes(name))).toEqual([]);
  });

  it("compiles against main's types: every export, and the samples in the release's docs", () => {
    const app = tempFolder();
    installTypes(folderOf(release), `${app}/node_modules/released`);
    installTypes('.', `${app}/node_modules/battleship-backend`);
    installTypes('dist/client-package', `${app}/node_modules/battleship-client`);
    cpSync('node_modules/@types/ws', `${app}/node_modules/@types/ws`, { recursive: true });

    const everyExport = Object.entries(released)
      .filter(([, target]) => typesOf(target))
      .map(([entry, target]) => programUsing(entry.slice(2), resolve(app, 'node_modules/released', typesOf(target))));
    const pages = readdirSync(`${folderOf(release)}/docs`, { recursive: true }).filter((page) => page.endsWith('.md'));
    const samples = ['README.md', ...pages.map((page) => `docs/${page}`)].flatMap((page) =>
      blocksOf(`${folderOf(release)}/${page}`, 'ts'),
    );
    const files = [...everyExport, ...samples].map((code, index) => {
      writeFileSync(`${app}/${index}.mts`, code);
      return `${app}/${index}.mts`;
    });

    const errors = ts
      .getPreEmitDiagnostics(ts.createProgram(files, OPTIONS, host))
      .map(({ file, start, length, messageText }) => [
        file?.text.slice(start, start + length),
        ts.flattenDiagnosticMessageText(messageText, '\n'),
      ]);
    expect([everyExport.join().includes('main.BattleshipClient'), samples.length > 0]).toEqual([true, true]);
    expect(errors).toEqual([]);
  });
});
