import { createApiHandler } from './app/api-handler.ts';
import { createServices } from './platform/services.ts';

export const handler = createApiHandler(createServices(process.env));
