import * as z from 'zod/mini';
import { PROBLEMS } from './problems.ts';
import type { RouteTable } from './route.ts';
import { described, named, optional, time } from './schema.ts';

// No route names the Problem schema, because every route can answer with it.
named('Problem', () => {
  const codes = Object.keys(PROBLEMS).map((code) => `\`${code}\``);
  return z.object({
    title: described(z.string(), 'The same for every problem with this code.'),
    status: described(z.int(), 'The HTTP status.'),
    // Not an enum: a generated client must survive a code that is added later.
    code: described(z.string(), `One of ${codes.join(', ')}, or a newer code.`),
    detail: described(z.string(), 'The cause, for a person to read.'),
    requestId: described(z.string(), 'Finds this request in the logs.'),
    playerId: optional(z.string(), 'When the server API refuses a match: the player who is the cause.'),
    field: optional(
      z.string(),
      'When a 401 refuses a proof in the body, and not the bearer token: `idToken`, `code` or `recoveryKey`.',
    ),
    limit: optional(z.string(), 'When a 429 refuses a search for fair play: `liveDuels` or `noShows`.'),
  });
});

export const serviceFields = () => ({
  maintenance: optional(
    z.object({
      message: described(z.string(), 'For the app to show.'),
      since: described(time(), 'When the clocks stopped.'),
      until: optional(time(), 'When it ends, unless staff change that.'),
    }),
    'Present during maintenance.',
  ),
  minClient: described(z.record(z.string(), z.string()), 'The oldest version of each app that is served, by its name.'),
});

export const ShownService = named('Service', () => z.object(serviceFields()));
export type ShownService = z.infer<typeof ShownService>;

export const SERVICE_ROUTES = {
  getHealth: {
    method: 'GET',
    path: '/v1/health',
    summary: 'Check that the API answers',
    auth: 'none',
    alwaysServed: true,
    answer: named('Health', () =>
      z.object({
        status: described(z.string(), 'Always `ok`.'),
        version: described(z.string(), "The version of the backend's package."),
      }),
    ),
  },
  getService: {
    method: 'GET',
    path: '/v1/service',
    summary: 'Learn of maintenance, and of the oldest apps that are served',
    auth: 'none',
    alwaysServed: true,
    answer: ShownService,
    cache: 'no-cache',
  },
  getOpenApi: {
    method: 'GET',
    path: '/v1/openapi.json',
    summary: 'Get this document',
    auth: 'none',
    alwaysServed: true,
    answer: z.lazy(() => z.object({ openapi: z.string() })),
    cache: 'public, max-age=300',
  },
} as const satisfies RouteTable;
