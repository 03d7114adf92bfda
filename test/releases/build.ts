import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { folderOf, RELEASES } from './releases.ts';

/** Builds each release from git history, with its own lockfile. A finished build is kept for the next run. */
export default function buildReleases() {
  for (const release of RELEASES) {
    const folder = folderOf(release);
    if (existsSync(`${folder}/.complete`)) continue;
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    execSync(`git archive --output "${folder}/source.tar" ${release}`);
    execSync('tar -xf source.tar && npm ci --no-audit --no-fund', { cwd: folder });
    writeFileSync(`${folder}/.complete`, '');
  }
}
