import { createSweepHandler } from './app/sweep-handler.ts';
import { readDeployedConfig } from './platform/deployed-config.ts';
import { createServices } from './platform/services.ts';

const config = readDeployedConfig(import.meta.url, process.env);

export const handler = createSweepHandler(createServices(process.env, { config }));
