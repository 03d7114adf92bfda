import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { VERSION } from '../../functions/contract/version.ts';
import manifest from '../../package.json' with { type: 'json' };
import lockFile from '../../package-lock.json' with { type: 'json' };
import { RELEASES } from './releases.ts';

const { version } = manifest;

const versionOf = (release) => JSON.parse(execFileSync('git', ['show', `${release}:package.json`])).version;

// npm keeps the installed code when a new tarball has the same version.
it.each(RELEASES)('the version is above that of release %s', (release) => {
  const released = versionOf(release);
  expect(version).toMatch(/^\d+\.\d+\.\d+$/);
  expect(
    version.localeCompare(released, 'en', { numeric: true }),
    `package.json has ${version}, which must be above ${released}`,
  ).toBeGreaterThan(0);
});

it('the lock file and the generated code have the same version', () => {
  expect([lockFile.version, lockFile.packages[''].version, VERSION]).toEqual([version, version, version]);
});

it('CHANGELOG.md has a heading for the version', () => {
  const headings = readFileSync('CHANGELOG.md', 'utf8').match(/(?<=^## )\S+/gm) ?? [];
  expect(headings).toContain(version);
});
