import { createSweepHandler } from './app/sweep-handler.ts';
import { createServices } from './platform/services.ts';

export const handler = createSweepHandler(createServices(process.env));
