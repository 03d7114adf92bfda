import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

/** Every page that a user reads, as a path from the root of the checkout. */
export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

export const blocksOf = (page, language) =>
  [...readFileSync(page, 'utf8').matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(
    ([, code]) => code,
  );

/**
 * Makes a folder with each of the page's samples whose first line names its file. The folder is inside the checkout, so that
 * `battleship-backend` resolves to this package.
 */
export function makeSampleFolder(page) {
  mkdirSync('test-results', { recursive: true });
  const folder = mkdtempSync(resolve('test-results/sample-'));
  mkdirSync(`${folder}/node_modules`);
  symlinkSync(resolve('dist/client-package'), `${folder}/node_modules/battleship-client`);
  for (const code of blocksOf(page, 'ts')) {
    const [, name] = /^\/\/ ([\w-]+\.ts)\n/.exec(code) ?? [];
    if (name) writeFileSync(join(folder, name), code);
  }
  return folder;
}

/** Makes a sample folder that is removed when the test ends. */
export function sampleFolder(page) {
  const folder = makeSampleFolder(page);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
