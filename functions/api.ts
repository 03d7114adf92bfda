import { createApiHandler } from './http/handler.ts';
import { createServices } from './runtime/services.ts';

export const handler = createApiHandler(createServices(process.env));
