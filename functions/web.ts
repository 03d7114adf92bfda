import { fileURLToPath } from 'node:url';
import { requiredSetting } from './runtime/settings.ts';
import { createSiteHandler } from './site/handler.ts';

// The build puts the web game's files beside this function's bundle.
const folder = fileURLToPath(new URL('public', import.meta.url));

export const handler = createSiteHandler(folder, requiredSetting(process.env, 'SOCKET_URL'));
