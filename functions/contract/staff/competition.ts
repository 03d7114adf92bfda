// Seasons, ladders and arenas.
import * as z from 'zod/mini';
import { ArenaList, ArenaStandings, arenaFields, arenaSettingFields, ShownArena } from '../arenas.ts';
import { Ladder, ladderFields, SeasonList } from '../boards.ts';
import { ruleSetItems } from '../rule-sets.ts';
import { described, named, pageFields, timeWithZone } from '../schema.ts';
import {
  BASE,
  Confirmation,
  confirmationFields,
  type OperationTable,
  OptionalReasonRequest,
  optionalReason,
} from './schema.ts';

const ArenaRequest = named('ArenaRequest', () =>
  z.strictObject({
    ...arenaSettingFields(),
    startsAt: described(timeWithZone(), 'Within a year. It may have passed, if the arena has yet to end.'),
    reason: optionalReason(),
  }),
);
export type ArenaRequest = z.infer<typeof ArenaRequest>;

const ARENA = `${BASE}/arenas/{id}`;

export const COMPETITION_OPERATIONS = {
  listSeasons: {
    role: 'viewer',
    method: 'GET',
    path: `${BASE}/seasons`,
    summary: 'List the seasons',
    answer: SeasonList,
  },
  getLadder: {
    role: 'viewer',
    method: 'GET',
    path: `${BASE}/ladder`,
    summary: "Get a page of a rule set's ladder, or of its ladder in a season",
    query: z.lazy(() => z.strictObject({ ...ladderFields(), ...pageFields() })),
    answer: Ladder,
    errors: ['not-found'],
  },
  listRuleSets: {
    role: 'viewer',
    method: 'GET',
    path: `${BASE}/rule-sets`,
    summary: 'List the rule sets that an arena or a match can have',
    answer: named('StaffRuleSetList', () => z.object({ items: ruleSetItems() })),
  },
  listArenas: {
    role: 'viewer',
    method: 'GET',
    path: `${BASE}/arenas`,
    summary: 'List the arenas that are running, upcoming or recent',
    answer: ArenaList,
  },
  getArena: { role: 'viewer', method: 'GET', path: ARENA, summary: 'Get an arena', answer: ShownArena },
  getArenaStandings: {
    role: 'viewer',
    method: 'GET',
    path: `${ARENA}/standings`,
    summary: "Get a page of an arena's standings",
    query: z.lazy(() => z.strictObject(pageFields())),
    answer: ArenaStandings,
  },
  createArena: {
    role: 'admin',
    method: 'POST',
    path: `${BASE}/arenas`,
    summary: 'Make an arena',
    body: ArenaRequest,
    answer: named('NewArena', () => z.object({ ...arenaFields(), ...confirmationFields() })),
    creates: true,
    keyed: true,
    errors: ['limit-reached'],
  },
  cancelArena: {
    role: 'admin',
    method: 'DELETE',
    path: ARENA,
    summary: 'Cancel an arena that has not finished',
    body: OptionalReasonRequest,
    answer: Confirmation,
    errors: ['arena-closed'],
  },
} as const satisfies OperationTable;
