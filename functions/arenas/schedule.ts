// When each repeating arena takes place.
import { tzOffset } from '@date-fns/tz/tzOffset';
import type { FunctionConfig } from '../platform/config.ts';
import type { RepeatingArena } from '../platform/repeating-arenas.ts';
import { DAY, dayOf, HOUR, MINUTE, WEEKDAYS } from '../platform/time.ts';
import { type Arena, newArena } from './arena.ts';

/** An arena lasts at most a day, and a time zone is less than a day from UTC. So any that is open began within these days. */
const DAYS_BACK = 2;

/**
 * The moment at which a zone's clocks show `wallTime`, which is given as if the zone were UTC. When the clocks go back, a time that
 * comes twice is its first. When they go forward, a time that is skipped comes as much later as they moved.
 */
function momentOf(wallTime: number, timeZone: string): number {
  const offsetAt = (time: number) => tzOffset(timeZone, new Date(time)) * MINUTE;
  const [beforeChange, afterChange] = [wallTime - offsetAt(wallTime - DAY), wallTime - offsetAt(wallTime + DAY)];
  return [beforeChange, afterChange].find((moment) => moment + offsetAt(moment) === wallTime) ?? beforeChange;
}

/** Every start of this arena, without end, from shortly before `time`. */
function* startsFrom({ every, weekday, at = '', timeZone = '' }: RepeatingArena, time: number): Generator<number> {
  if (every === 'hour') for (let hour = Math.floor(time / HOUR); ; hour++) yield hour * HOUR;
  const [hours = 0, minutes = 0] = at.split(':').map(Number);
  for (let day = dayOf(time) - DAYS_BACK; ; day++) {
    if (every === 'day' || WEEKDAYS[new Date(day * DAY).getUTCDay()] === weekday)
      yield momentOf(day * DAY + hours * HOUR + minutes * MINUTE, timeZone);
  }
}

/** For each repeating arena, the one that is open at this time if there is one, and the next that is not cancelled. */
export function repeatsAround(
  { arenas = [], ruleSets }: Pick<FunctionConfig, 'arenas' | 'ruleSets'>,
  time: number,
  cancelledIds: readonly string[] = [],
): Arena[] {
  return arenas.flatMap((settings) => {
    const { name, ruleSet, minutes } = settings;
    const found: Arena[] = [];
    for (const startsAt of startsFrom(settings, time)) {
      const arena = newArena(ruleSets, settings, startsAt, `${ruleSet} ${minutes} ${name}`);
      if (startsAt + minutes * MINUTE <= time || cancelledIds.includes(arena.id)) continue;
      found.push(arena);
      if (time < startsAt) break;
    }
    return found;
  });
}
