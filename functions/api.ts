import { createApiHandler } from './app/api-handler.ts';
import { readDeployedConfig } from './platform/deployed-config.ts';
import { createServices } from './platform/services.ts';

const config = readDeployedConfig(import.meta.url, process.env);

export const handler = createApiHandler(createServices(process.env, { config }));
