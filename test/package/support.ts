import { execSync } from 'node:child_process';
import { tempFolder } from '../support/cli.ts';

/** A failure's message has all that the command printed. */
export function run(command, cwd, options?) {
  try {
    return execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe', ...options });
  } catch ({ stdout, stderr }) {
    throw new Error(`${command} failed:\n${stdout}${stderr}`);
  }
}

export const install = (folder, ...specs) =>
  run(`npm install --prefer-offline --no-audit --no-fund ${specs.join(' ')}`, folder);

/** Gives the path of the tarball. */
export function pack(folder) {
  const scratch = tempFolder();
  const printed = run(`npm pack ${folder} --ignore-scripts --silent --pack-destination ${scratch}`, '.');
  return `${scratch}/${printed.trim().split('\n').at(-1)}`;
}

export const CLIENT_PACKAGE = './dist/client-package';
