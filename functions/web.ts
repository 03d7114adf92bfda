import { fileURLToPath } from 'node:url';
import { readDeployedConfig } from './platform/deployed-config.ts';
import { logTo } from './platform/log.ts';
import { requiredSetting } from './platform/settings.ts';
import { createWebGameHandler } from './web-game/handler.ts';

// The build puts the web game's files beside this function's bundle.
const folder = fileURLToPath(new URL('public', import.meta.url));
const config = readDeployedConfig(import.meta.url, process.env);

export const handler = createWebGameHandler(
  folder,
  config,
  requiredSetting(process.env, 'SOCKET_URL'),
  logTo(process.stdout),
);
