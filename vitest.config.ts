import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { buildFirst } from './test/support/build.ts';

const shared = {
  isolate: false,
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

export default defineConfig({
  test: {
    // The extra worker uses the time in which another waits for a timer or a child process.
    maxWorkers: availableParallelism() + 1,
    projects: [
      // Core needs only Node. The others need g++, Chromium, moto, or git, curl and the npm registry.
      suite('core', {
        include: ['test/**/*.test.ts'],
        exclude: ['test/{browser,long,moto,package,releases}/**'],
      }),
      suite('long'),
      suite('browser'),
      suite('moto', { include: ['test/{api,moto}/*.test.ts'], globalSetup: 'test/support/moto.ts' }),
      suite('package'),
      suite('releases', { globalSetup: 'test/releases/build.ts' }),
    ],
  },
});
