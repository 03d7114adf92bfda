// The option `arenas`, which lists the arenas that repeat.
import * as z from 'zod/mini';
import { arenaSettingFields } from '../contract/arenas.ts';
import { LIMITS } from '../contract/limits.ts';
import { without } from '../contract/schema.ts';
import { isLive, withLiveDefaults } from '../engine/duel/rules.ts';
import { type OwnSets, offeredSets } from './rule-sets.ts';
import { WEEKDAYS } from './time.ts';

function flawInTimeZone(timeZone: string): string | undefined {
  try {
    // An offset, or an abbreviation such as BST or EST, would not follow the deployer's own summer time.
    if (/^(UTC|[a-z]+\/.+)$/i.test(timeZone) && new Intl.DateTimeFormat('en', { timeZone })) return undefined;
  } catch {}
  return `is ${JSON.stringify(timeZone)}, which is not a time zone such as Europe/Berlin or UTC`;
}

/** Two entries that differ only in who may enter, or in being rated, would give their arenas the same ids. */
function flawInRepeats(arenas: readonly { name: string }[]): string | undefined {
  const keys = arenas.map((arena) => JSON.stringify({ ...arena, rated: undefined, minGames: undefined }));
  const twin = arenas.find((_arena, index) => keys.indexOf(keys[index]!) < index);
  return twin && `has ${JSON.stringify(twin.name)} twice at the same time. Give one of them another name`;
}

export function repeatingArenasSchema() {
  const arena = z
    .strictObject({
      ...arenaSettingFields(),
      every: z.enum(['hour', 'day', 'week']),
      weekday: z.optional(z.pipe(z.string().check(z.trim(), z.toLowerCase()), z.enum(WEEKDAYS))),
      at: z.optional(
        z.string().check(z.trim(), z.regex(/^([01]?\d|2[0-3]):[0-5]\d$/, 'must be a 24-hour time such as 19:30')),
      ),
      timeZone: z.optional(z.string().check(z.trim(), without(flawInTimeZone))),
    })
    .check(
      without(({ every, weekday, at, timeZone, minutes }) => {
        if (!weekday === (every === 'week')) return 'must have weekday if it is every week, and not otherwise';
        if (every !== 'hour') return (!at && 'must have at') || (timeZone ? undefined : 'must have timeZone');
        if (at || timeZone) return 'starts on the hour in UTC, so it takes no at or timeZone';
        return minutes > 60 ? 'is every hour, so its minutes must be at most 60' : undefined;
      }),
    );
  return z.array(arena).check(z.maxLength(LIMITS.repeatingArenas), without(flawInRepeats));
}

export type RepeatingArena = z.infer<ReturnType<typeof repeatingArenasSchema>>[number];

/** Arenas pair players who are present, so they need a live set. */
const liveSets = (own: OwnSets) => offeredSets(own).filter(([, { rules }]) => isLive(withLiveDefaults(rules)));

/** Why an arena cannot be played with this server's rule sets, if it cannot. */
export function flawInArenaSet(
  own: OwnSets,
  { ruleSet, rated }: Pick<RepeatingArena, 'ruleSet' | 'rated'>,
): string | undefined {
  const ids = liveSets(own).flatMap(([id, set]) => (set.rated || !rated ? id : []));
  if (ids.includes(ruleSet)) return undefined;
  const isKnown = offeredSets(own).some(([id]) => id === ruleSet);
  const flaw = isKnown ? 'ruleSet must be' : 'ruleSet is not the id of a set. It must be';
  return `${flaw} ${rated ? 'a rated set' : 'a set with turns under an hour'}. Those are: ${ids.join(', ') || 'none'}`;
}

/** The local server's default, so that a newcomer always has an arena to try. */
export const hourlyArena = (own: OwnSets): RepeatingArena[] =>
  liveSets(own)
    .slice(0, 1)
    .map(([ruleSet]) => ({ name: 'Hourly arena', ruleSet, every: 'hour', minutes: 60 }));
