import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import packageJson from '../../package.json' with { type: 'json' };
import { PAGES } from '../support/samples.ts';

const proseOf = (page) => readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '');

/** The anchors that GitHub gives a page's headings. A repeated heading gets a number. */
function anchorsOf(page) {
  const slugs = [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, index) => {
    const repeats = slugs.slice(0, index).filter((earlier) => earlier === slug).length;
    return repeats ? `${slug}-${repeats}` : slug;
  });
}

/** The page's relative links and images, each with the path of its file from the root of the checkout. */
const linksOf = (page) =>
  [...proseOf(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"]+)/g)].map(([, target]) => {
    const [path, anchor] = target.split('#');
    return { file: path ? join(dirname(page), path) : page, anchor };
  });

const resolves = ({ file, anchor }) => existsSync(file) && (!anchor || anchorsOf(file).includes(anchor));

it('the README links to every other page, and to no page that these tests miss', () => {
  const linked = linksOf('README.md').filter(({ file }) => file.endsWith('.md'));
  expect(new Set(['README.md', ...linked.map(({ file }) => file)])).toEqual(new Set(PAGES));
});

describe.each(PAGES)('%s', (page) => {
  const text = readFileSync(page, 'utf8');

  it('links only to files and headings that exist', () => {
    expect(linksOf(page).filter((link) => !resolves(link))).toEqual([]);
  });

  it('names only npm scripts that exist', () => {
    const scripts = [...text.matchAll(/npm run (?:-s )?([\w:]+)/g)].map(([, name]) => name);
    expect(scripts.filter((name) => !packageJson.scripts[name])).toEqual([]);
  });

  it('never fetches the package from npm, where its name could belong to a stranger', () => {
    expect(text).not.toMatch(/npx battleship|npm (i|install) battleship/);
  });
});
