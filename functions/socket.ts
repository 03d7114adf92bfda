import { createSocketHandler } from './live/handler.ts';
import { createServices } from './runtime/services.ts';

export const handler = createSocketHandler(createServices(process.env));
