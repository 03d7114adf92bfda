import { defineConfig } from 'vitest/config';

const shared = {
  testTimeout: 180_000,
  hookTimeout: 600_000,
  expect: { poll: { timeout: 30_000 } },
  env: {
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
    CDK_DISABLE_CLI_TELEMETRY: 'true',
  },
};

export default defineConfig({
  test: {
    globalSetup: 'test/support/build.ts',
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    projects: [
      // Needs only Node. The others need g++, Chromium, moto, or git, curl and the npm registry.
      {
        test: {
          ...shared,
          name: 'core',
          include: ['test/**/*.test.ts'],
          exclude: ['test/browser/**', 'test/package/**', 'test/releases/**', 'test/long/**', 'test/moto/**'],
        },
      },
      { test: { ...shared, name: 'long', include: ['test/long/*.test.ts'] } },
      { test: { ...shared, name: 'browser', include: ['test/browser/*.test.ts'] } },
      {
        test: {
          ...shared,
          name: 'moto',
          include: ['test/api/*.test.ts', 'test/moto/*.test.ts'],
          globalSetup: 'test/support/moto.ts',
          fileParallelism: false,
        },
      },
      { test: { ...shared, name: 'package', include: ['test/package/*.test.ts'] } },
      {
        test: {
          ...shared,
          name: 'releases',
          include: ['test/releases/*.test.ts'],
          globalSetup: 'test/releases/build.ts',
        },
      },
    ],
  },
});
