import { fileURLToPath } from 'node:url';
import { createSiteHandler } from './platform/http/site.ts';
import { requiredSetting } from './platform/settings.ts';

// The build puts the web game's files beside this function's bundle.
const folder = fileURLToPath(new URL('public', import.meta.url));

export const handler = createSiteHandler(folder, requiredSetting(process.env, 'SOCKET_URL'));
