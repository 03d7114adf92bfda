import { createStaffHandler } from './admin/http.ts';
import { readDeployedConfig } from './platform/deployed-config.ts';
import { createServices } from './platform/services.ts';

const config = readDeployedConfig(import.meta.url, process.env);

export const handler = createStaffHandler(createServices(process.env, { config }));
