import { createFollowHandler } from './app/follow-handler.ts';
import { createServices } from './platform/services.ts';

export const handler = createFollowHandler(createServices(process.env));
