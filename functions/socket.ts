import { createSocketHandler } from './live/socket-handler.ts';
import { createServices } from './platform/services.ts';

export const handler = createSocketHandler(createServices(process.env));
