import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** Where a release is unpacked, installed and built. */
export const folderOf = (release: string): string => resolve('.tools/releases', release);

/** Builds a release from git history, with its own lockfile, and gives its folder. The build is kept for the next run. */
export function builtRelease(release: string): string {
  const folder = folderOf(release);
  if (existsSync(`${folder}/.complete`)) return folder;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  execSync(`git archive --output "${folder}/source.tar" ${release}`);
  execSync('tar -xf source.tar && npm ci --prefer-offline --no-audit --no-fund', { cwd: folder });
  writeFileSync(`${folder}/.complete`, '');
  return folder;
}
