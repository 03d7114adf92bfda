// When each repeating arena takes place.
import { tzOffset } from '@date-fns/tz/tzOffset';
import type { FunctionConfig } from '../platform/config.ts';
import type { RepeatingArena } from '../platform/repeating-arenas.ts';
import { DAY, dayOf, HOUR, MINUTE, WEEKDAYS } from '../platform/time.ts';
import { type Arena, newArena } from './arena.ts';

/** An arena lasts at most a day, and a time zone is less than a day from UTC. So these days hold any that is on, and the next. */
const DAYS_AROUND = { before: 2, after: 9 };

/**
 * The moment at which a zone's clocks show `wallTime`, which is given as if the zone were UTC. When the clocks go back, a time that
 * comes twice is its first. When they go forward, a time that is skipped comes as much later as they moved.
 */
function momentOf(wallTime: number, timeZone: string): number {
  const offsetAt = (time: number) => tzOffset(timeZone, new Date(time)) * MINUTE;
  const [beforeChange, afterChange] = [wallTime - offsetAt(wallTime - DAY), wallTime - offsetAt(wallTime + DAY)];
  return [beforeChange, afterChange].find((moment) => moment + offsetAt(moment) === wallTime) ?? beforeChange;
}

function* startsAround({ every, weekday, at = '', timeZone = '' }: RepeatingArena, time: number): Generator<number> {
  if (every === 'hour') return yield* [0, HOUR].map((ms) => time - (time % HOUR) + ms);
  const [hours = 0, minutes = 0] = at.split(':').map(Number);
  for (let day = dayOf(time) - DAYS_AROUND.before; day <= dayOf(time) + DAYS_AROUND.after; day++) {
    if (every === 'day' || WEEKDAYS[new Date(day * DAY).getUTCDay()] === weekday)
      yield momentOf(day * DAY + hours * HOUR + minutes * MINUTE, timeZone);
  }
}

/** For each repeating arena, the one that is open at this time if there is one, and the next. */
export function repeatsAround(
  { arenas = [], ruleSets }: Pick<FunctionConfig, 'arenas' | 'ruleSets'>,
  time: number,
): Arena[] {
  return arenas.flatMap((settings) => {
    const { name, ruleSet, minutes } = settings;
    const found: Arena[] = [];
    for (const startsAt of startsAround(settings, time)) {
      if (time < startsAt + minutes * MINUTE)
        found.push(newArena(ruleSets, settings, startsAt, `${ruleSet} ${minutes} ${name}`));
      if (time < startsAt) break;
    }
    return found;
  });
}
