// The list of seasons, and the event at the end of each. Nothing else happens at a boundary: a result simply counts towards the
// season in which its game ended.
import { Problem } from '../contract/problems.ts';
import { announce } from '../events/announcements.ts';
import { event } from '../events/derive.ts';
import { ratedSetIds } from '../platform/rule-sets.ts';
import { type Season, seasonAt, seasonWithId } from '../platform/seasons.ts';
import type { Context } from '../platform/services.ts';
import { List } from '../platform/storage/list.ts';
import { remindOfClosing } from '../platform/storage/reminders.ts';
import { toIso } from '../platform/time.ts';
import { optionsOf } from '../service/options.ts';

/** Twenty years of months. */
const SEASONS_LISTED = 240;

/** A row's id is its season's. */
const seasons = new List('season');

export async function currentSeason(context: Context): Promise<Season | undefined> {
  const options = (await optionsOf(context)).seasons;
  return options ? seasonAt(options, context.now()) : undefined;
}

/** Lists a season, and has its end announced. The sweeper calls this for the current season, and so does each rated result. */
export async function openSeason(context: Context, season: Season | undefined): Promise<void> {
  // Each instance remembers the seasons that it has opened, so that most results need no read here.
  if (!season || context.completedPasses.get(season.id, context.now())) return;
  if (!(await seasons.get(context, season.id, { consistent: true }))) {
    await remindOfClosing(context, 'season', season.id, season.end);
    await seasons.add(context, { id: season.id });
  }
  context.completedPasses.set(season.id, true, Number.POSITIVE_INFINITY);
}

const showSeason = ({ id, start, end }: Season) => ({ id, startsAt: toIso(start), endsAt: toIso(end) });

/** Newest first. */
export async function listSeasons(context: Context) {
  const [{ rows }, current] = await Promise.all([seasons.page(context, SEASONS_LISTED), currentSeason(context)]);
  const others = rows.filter(({ id }) => id !== current?.id).map(({ id }) => seasonWithId(id));
  return { items: [...(current ? [current] : []), ...others.sort((a, b) => b.start - a.start)].map(showSeason) };
}

/** Takes an id or `current`. The list of seasons is not read, so that a rank in a season costs no more than a rank on the ladder. */
export async function chooseSeason(context: Context, wanted: string): Promise<Season> {
  const season = wanted.toLowerCase() === 'current' ? await currentSeason(context) : seasonWithId(wanted);
  if (!season) throw new Problem('not-found', 'This server has no current season, because seasons are turned off.');
  if (season.start > context.now()) throw new Problem('not-found', `The season ${season.id} has not begun.`);
  return season;
}

/** Throws if a season never took place. Only a season whose ladder is empty needs this check. */
export async function requireSeason(context: Context, { id }: Season): Promise<void> {
  if (id !== (await currentSeason(context))?.id && !(await seasons.get(context, id)))
    throw new Problem('not-found', `This server has had no season ${id}. GET /v1/seasons lists those that it has.`);
}

/** The sweeper calls this once every result of the season has counted. */
export function closeSeason(context: Context, seasonId: string): Promise<void> {
  const season = seasonWithId(seasonId);
  const { startsAt, endsAt } = showSeason(season);
  const ruleSets = ratedSetIds(context.config.ruleSets);
  return announce(
    context,
    event('season.ended', { subject: seasonId, at: season.end }, { seasonId, startsAt, endsAt, ruleSets }),
  );
}
