import { execFileSync } from 'node:child_process';

/** The tests in these folders read nothing from dist. Any other test may, so a new folder is safe by default. */
const NEEDS_NO_BUILD = /\/test\/(accounts|engine|leaderboard|races|ratings)\/[^/]+$/;

const builder = {
  onTestRunStart(specifications) {
    if (specifications.every(({ moduleId }) => NEEDS_NO_BUILD.test(moduleId))) return;
    execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build-if-stale.ts'], { stdio: 'inherit' });
  },
};

/**
 * A Vitest plugin that brings dist up to date, since the stack, the command line and the web game are tested as built.
 * It adds a reporter, because a global setup is not told which files will run.
 */
export const buildFirst = {
  name: 'build-first',
  configureVitest({ vitest: { config } }) {
    // Vitest calls this once for each suite.
    if (!config.reporters.includes(builder)) config.reporters.push(builder);
  },
};
