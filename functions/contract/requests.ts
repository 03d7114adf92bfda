import * as z from 'zod/mini';
import { LEVELS } from '../engine/computer/index.ts';
import { flawIn, RULE_LIMITS, withDefaults } from '../engine/duel/rules.ts';
import { LIMITS } from './limits.ts';
import { flawInLabel, flawInName, tidy } from './text.ts';

/** A check that fails with whatever `findFlaw` returns. */
const without = <T>(findFlaw: (value: T) => string | undefined) =>
  z.check<T>(({ value, issues }) => {
    const message = findFlaw(value);
    if (message) issues.push({ code: 'custom', message, input: value });
  });

const between = (least: number, most: number) => z.int().check(z.gte(least), z.lte(most));

export const Empty = z.strictObject({});
export const NameRequest = z.strictObject({ name: z.string().check(z.overwrite(tidy), without(flawInName)) });
export const SaveRequest = z.strictObject({
  label: z.optional(z.string().check(z.overwrite(tidy), without(flawInLabel))),
});
export const JoinRequest = z.strictObject({ invite: z.string() });

// Ranges are left to the engine, which tells `off-board` from `wrong-length`.
export const Square = z.strictObject({ row: z.int(), col: z.int() });
export const Ship = z.strictObject({ row: z.int(), col: z.int(), length: z.int(), horizontal: z.boolean() });
export const SalvoRequest = z.strictObject({ shots: z.array(Square) });

export const FleetRequest = z
  .strictObject({ ships: z.optional(z.array(Ship)), random: z.optional(z.boolean()) })
  .check(without(({ ships, random }) => (!ships === !random ? 'needs either ships or random: true' : undefined)));

export const RulesRequest = z.strictObject({
  fleet: z.exactOptional(
    z.array(between(1, RULE_LIMITS.shipLength)).check(z.minLength(1), z.maxLength(RULE_LIMITS.ships)),
  ),
  touching: z.exactOptional(z.boolean()),
  extraShot: z.exactOptional(z.boolean()),
  salvo: z.exactOptional(z.boolean()),
  turnSeconds: z.exactOptional(between(RULE_LIMITS.minTurnSeconds, RULE_LIMITS.maxTurnSeconds)),
});

const FIELD_OWNERS = { debug: 'ten-shot', seed: 'ten-shot', opponent: 'duel', level: 'duel', rules: 'duel' } as const;

export const NewGameRequest = z
  .strictObject({
    mode: z.enum(['ten-shot', 'practice', 'duel']),
    debug: z.optional(z.boolean()),
    seed: z.optional(z.string().check(z.maxLength(LIMITS.seedLength))),
    opponent: z.optional(z.enum(['friend', 'anyone', 'computer'])),
    level: z.optional(z.enum(LEVELS)),
    rules: z.optional(RulesRequest),
  })
  .check(
    without((request) => {
      for (const [field, mode] of Object.entries(FIELD_OWNERS)) {
        if (field in request && request[field as 'debug'] !== false && request.mode !== mode)
          return `has ${field}, which is for ${mode} games only`;
      }
      if (request.mode !== 'duel') return undefined;
      if (!request.opponent) return 'needs an opponent for a duel: friend, anyone or computer';
      if (request.level && request.opponent !== 'computer') return 'has level, which is for the computer only';
      const flaw = flawIn(withDefaults(request.rules ?? {}, request.opponent));
      return flaw && `has impossible rules: ${flaw}`;
    }),
  );

/** Query values arrive as text. What `read` cannot convert passes through, for `schema` to refuse. */
const fromText = <Schema extends z.ZodMiniType>(read: (text: string) => unknown, schema: Schema) =>
  z.pipe(z.transform(read), schema);

const count = (least: number, most: number, fallback: number) =>
  z._default(
    fromText((text) => (/^-?\d+$/.test(text) ? Number(text) : text), between(least, most)),
    fallback,
  );

const page = { limit: count(1, LIMITS.pageSize, 25), cursor: z.optional(z.string()) };

export const GameListQuery = z.strictObject({
  status: z.optional(z.enum(['waiting', 'placing', 'playing', 'finished'])),
  saved: z.optional(fromText((text) => (text === 'true' || text === 'false' ? text === 'true' : text), z.boolean())),
  ...page,
});

// The last week of 9999 would end in a year that ISO 8601 cannot write with four digits.
const CalendarDate = z.iso
  .date({ error: 'must be a calendar date, as YYYY-MM-DD', abort: true })
  .check(without((date) => (date < '9999' ? undefined : 'must be before the year 9999')));

const period = {
  period: z._default(z.enum(['all', 'week', 'day']), 'all'),
  date: z.optional(CalendarDate),
};

const splitIds = (text: string) => text.split(',').flatMap((id) => id.trim() || []);

export const BoardQuery = z.strictObject({
  ...period,
  ...page,
  players: z.optional(fromText(splitIds, z.array(z.string()).check(z.maxLength(LIMITS.pageSize)))),
});

export const StandingQuery = z.strictObject({ ...period, around: count(0, LIMITS.neighbours, 0) });
