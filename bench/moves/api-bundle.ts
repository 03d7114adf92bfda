import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NO_RATE_LIMITS } from '../../functions/contract/limits.ts';
import { defaultConfig } from '../../functions/platform/config.ts';
import { CONFIG_FILE, type ConfigFile } from '../../functions/platform/deployed-config.ts';
import { scratchFolder } from '../support/scratch.ts';

/** The folder of the built API function as the stack would deploy it, with no rate limits. */
export const API_BUNDLE = scratchFolder();

const file: ConfigFile = { options: { ...defaultConfig(), rateLimits: NO_RATE_LIMITS }, deferred: [] };
cpSync('dist/lambda/api', API_BUNDLE, { recursive: true });
writeFileSync(join(API_BUNDLE, CONFIG_FILE), JSON.stringify(file));
