// Runs `npm run build`, unless dist is exactly what the last build made from the same sources.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const FOLDERS = ['bin', 'clients', 'functions', 'lib', 'local', 'scripts'];
const SOURCES = [...FOLDERS, 'package.json', 'package-lock.json', 'tsconfig.json'];
const STAMP = '.tools/build-stamp';

function filesIn(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

function hashOf(paths: readonly string[]): string {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesIn).sort()) hash.update(`\0${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

// The sources are hashed before the build, so that an edit made during it leaves dist stale.
const sources = hashOf(SOURCES);
// The stamp covers dist too, because `npm run bundle` rewrites a part of it.
const currentStamp = () => `${sources} ${hashOf(['dist'])}\n`;

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== currentStamp()) {
  execSync('npm run -s build', { stdio: 'inherit' });
  mkdirSync(dirname(STAMP), { recursive: true });
  writeFileSync(STAMP, currentStamp());
}
