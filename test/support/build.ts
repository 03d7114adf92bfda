import { execSync } from 'node:child_process';

/** The stack, the command line and the web game are tested as built. */
export default function build() {
  execSync('npm run -s build', { stdio: 'inherit' });
}
