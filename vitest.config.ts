import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { buildFirst } from './test/support/build.ts';

const shared = {
  isolate: false,
  // The AWS SDK makes much short-lived garbage, and a larger young generation collects it less often.
  execArgv: ['--max-semi-space-size=64'],
  setupFiles: 'test/support/fresh-modules.ts',
  testTimeout: 180_000,
  hookTimeout: 600_000,
  expect: { poll: { timeout: 30_000 } },
  env: {
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
    CDK_DISABLE_CLI_TELEMETRY: 'true',
  },
};

const suite = (name: string, options = {}) => ({
  plugins: [buildFirst],
  test: { ...shared, name, include: [`test/${name}/*.test.ts`], ...options },
});

/** Vitest starts the largest files first. The stack's files are small but slow, and would leave the other workers idle at the end. */
class StackFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isStack = ({ moduleId }: TestSpecification) => Number(moduleId.includes('/test/stack/'));
    return (await super.sort(files)).sort((a, b) => isStack(b) - isStack(a));
  }
}

/**
 * moto is slow, and is there to try each kind of DynamoDB call on a second implementation. Between them, these files of
 * test/api write every kind of stored item, and read every index.
 */
const ON_MOTO = 'deadlines,duels,events,games,identities,kinds,leaderboards,lists,matchmaking,reports,sessions,sockets';

export default defineConfig({
  test: {
    // The extra worker uses the time in which another waits for a timer or a child process.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: StackFirst },
    projects: [
      // Core needs only Node. The others need g++, Chromium, .NET, moto, or git, curl and the npm registry.
      suite('core', {
        include: ['test/**/*.test.ts'],
        exclude: ['test/{browser,csharp,long,moto,package,releases}/**'],
      }),
      suite('long'),
      suite('browser'),
      suite('moto', {
        include: [`test/api/{${ON_MOTO}}.test.ts`, 'test/moto/*.test.ts'],
        globalSetup: 'test/support/moto.ts',
      }),
      suite('csharp', { globalSetup: 'test/csharp/build.ts' }),
      suite('package'),
      suite('releases', { globalSetup: 'test/releases/build.ts' }),
    ],
  },
});
