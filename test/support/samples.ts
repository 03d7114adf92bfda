import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const blocksOf = (page, language) =>
  [...readFileSync(page, 'utf8').matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(
    ([, code]) => code,
  );

/** A folder with each sample of the page that names its file. It is inside the checkout, where the package's name resolves. */
export function sampleFolder(page) {
  mkdirSync('test-results', { recursive: true });
  const folder = mkdtempSync(resolve('test-results/sample-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(`${folder}/node_modules`);
  symlinkSync(resolve('dist/client-package'), `${folder}/node_modules/battleship-client`);
  for (const code of blocksOf(page, 'ts')) {
    const [, name] = /^\/\/ ([\w-]+\.ts)\n/.exec(code) ?? [];
    if (name) writeFileSync(join(folder, name), code);
  }
  return folder;
}
