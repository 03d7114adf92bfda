// A worker runs many test files, so that it loads and optimises the AWS SDK and the CDK once. This runs before each file,
// and gives it its own copy of the project's modules, the real clock, and no stub that an earlier file left behind.
import { vi } from 'vitest';

vi.resetModules();
vi.useRealTimers();
vi.restoreAllMocks();
vi.unstubAllEnvs();
vi.unstubAllGlobals();
