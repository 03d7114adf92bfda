import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { tempFolder } from '../support/cli.ts';
import { folderOf, RELEASES } from './releases.ts';

const OPTIONS = {
  strict: true,
  skipLibCheck: true,
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2022,
  types: ['node'],
  typeRoots: [resolve('node_modules/@types')],
  // Both packages meet one CDK, as they would in an app that upgrades.
  paths: Object.fromEntries(
    ['aws-cdk-lib', 'constructs'].flatMap((name) => [
      [name, [resolve('node_modules', name, name === 'constructs' ? 'lib/index.d.ts' : 'index.d.ts')]],
      [`${name}/*`, [resolve('node_modules', name, '*/index.d.ts')]],
    ]),
  ),
};

const exportsOf = (checkout) => JSON.parse(readFileSync(`${checkout}/package.json`, 'utf8')).exports;

/** Private members are left out, since the compiler would take two copies of one class for different types. */
function installTypes(checkout, target) {
  for (const file of readdirSync(`${checkout}/dist`, { recursive: true }).filter((name) => name.endsWith('.d.ts'))) {
    mkdirSync(dirname(`${target}/dist/${file}`), { recursive: true });
    const types = readFileSync(`${checkout}/dist/${file}`, 'utf8');
    writeFileSync(`${target}/dist/${file}`, types.replace(/^ *(#private|private (?!constructor)).*$/gm, ''));
  }
  // With no name or version: the compiler would take two packages that share them for one, and compare nothing.
  writeFileSync(`${target}/package.json`, JSON.stringify({ type: 'module', exports: exportsOf(checkout) }));
}

/** A program that uses main's version of each export wherever the release's would fit. */
function programUsing(entry, declarations) {
  const program = ts.createProgram([declarations], OPTIONS);
  const checker = program.getTypeChecker();
  const uses = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(declarations)))
    .map((symbol) => {
      const { name } = symbol;
      const { flags } = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      if (flags & ts.SymbolFlags.Value) return `export const ${name}: typeof released.${name} = main.${name};`;
      // A program both receives and builds values of a type.
      return `export const ${name} = [(it: main.${name}): released.${name} => it, (it: released.${name}): main.${name} => it];`;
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

  it("compiles against main's types: every export, and the samples in the release's docs", () => {
    const app = tempFolder();
    installTypes(folderOf(release), `${app}/node_modules/released`);
    installTypes('.', `${app}/node_modules/battleship-backend`);
    cpSync('node_modules/@types/ws', `${app}/node_modules/@types/ws`, { recursive: true });

    const everyExport = Object.entries(released)
      .filter(([, { types }]) => types)
      .map(([entry, { types }]) => programUsing(entry.slice(2), resolve(app, 'node_modules/released', types)));
    const samples = readdirSync(`${folderOf(release)}/docs`)
      .filter((page) => page.endsWith('.md'))
      .flatMap((page) => [
        ...readFileSync(`${folderOf(release)}/docs/${page}`, 'utf8').matchAll(/^```ts\n(.*?)^```/gms),
      ])
      .map(([, code]) => code);
    const files = [...everyExport, ...samples].map((code, index) => {
      writeFileSync(`${app}/${index}.mts`, code);
      return `${app}/${index}.mts`;
    });

    const errors = ts
      .getPreEmitDiagnostics(ts.createProgram(files, OPTIONS))
      .map(({ file, start, length, messageText }) => [
        file?.text.slice(start, start + length),
        ts.flattenDiagnosticMessageText(messageText, '\n'),
      ]);
    expect([everyExport.join().includes('main.BattleshipClient'), samples.length > 0]).toEqual([true, true]);
    expect(errors).toEqual([]);
  });
});
