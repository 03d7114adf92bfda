import { fileURLToPath } from 'node:url';
import { withConsole } from './admin/console.ts';
import { createStaffHandler } from './admin/http.ts';
import { readDeployedConfig } from './platform/deployed-config.ts';
import { createServices } from './platform/services.ts';

const services = createServices(process.env, { config: readDeployedConfig(import.meta.url, process.env) });
// The build puts the console's files beside this function's bundle.
const folder = fileURLToPath(new URL('public', import.meta.url));

export const handler = withConsole(createStaffHandler(services), services, folder);
