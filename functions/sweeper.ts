import { createServices } from './runtime/services.ts';
import { createSweepHandler } from './sweep/handler.ts';

export const handler = createSweepHandler(createServices(process.env));
