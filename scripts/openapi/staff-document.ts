// The OpenAPI document of the server API.
import { PUBLIC_NAMES } from '../../functions/contract/schema.ts';
import { COMPETITION_OPERATIONS } from '../../functions/contract/staff/competition.ts';
import { GAME_OPERATIONS } from '../../functions/contract/staff/games.ts';
import { MODERATION_OPERATIONS } from '../../functions/contract/staff/moderation.ts';
import { PLAYER_OPERATIONS } from '../../functions/contract/staff/players.ts';
import { HTTP_ONLY_ROUTES, STAFF_ROUTES } from '../../functions/contract/staff/routes.ts';
import { needsReason, type Operation } from '../../functions/contract/staff/schema.ts';
import { SERVICE_OPERATIONS } from '../../functions/contract/staff/service.ts';
import manifest from '../../package.json' with { type: 'json' };
import { componentsOf, pathsOf, type Tag } from './routes.ts';

const TAGS: Tag[] = [
  { name: 'players', description: 'Finding players, their accounts and their data.', routes: PLAYER_OPERATIONS },
  { name: 'moderation', description: 'Suspensions, names, sessions and reports.', routes: MODERATION_OPERATIONS },
  { name: 'games', description: 'Reading, making and voiding games.', routes: GAME_OPERATIONS },
  { name: 'competition', description: 'Ladders, seasons and arenas.', routes: COMPETITION_OPERATIONS },
  {
    name: 'service',
    description: 'Maintenance, figures and the audit trail.',
    routes: { ...SERVICE_OPERATIONS, ...HTTP_ONLY_ROUTES },
  },
];

export function buildStaffDocument() {
  const paths = pathsOf<string, Operation>(STAFF_ROUTES, TAGS, ({ role }) => ({
    description: `Needs the role \`${role}\`.`,
    errors: ['unauthorized', 'forbidden', 'conflict'],
  }));
  const components = componentsOf(paths);
  // The schemas leave `reason` optional for `createAdmin()`, and only HTTP requires it.
  for (const { path, method, body } of Object.values<Operation>(STAFF_ROUTES).filter(needsReason)) {
    const schema = components.schemas[PUBLIC_NAMES.get(body!)!.id]!;
    schema.required = [...new Set([...(schema.required ?? []), 'reason'])];
    paths[path]![method.toLowerCase()]!.requestBody!.required = true;
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Battleship server API',
      version: manifest.version,
      description:
        "For the deployer's own servers and staff. The roles are `viewer`, `moderator` and `admin`, and each includes those " +
        'before it. A DELETE may send its fields in the query in place of a body. Ignore fields and codes that you do not know.',
    },
    servers: [{ url: '/', description: "The stack's StaffUrl." }],
    tags: TAGS.map(({ name, description }) => ({ name, description })),
    paths,
    components: {
      securitySchemes: {
        token: {
          type: 'http',
          scheme: 'bearer',
          description: "A JWT from the `staff` issuer, or the local server's key.",
        },
      },
      ...components,
    },
  };
}
