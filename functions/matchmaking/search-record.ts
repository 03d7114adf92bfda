// Each player has one item that lists their searches. A new search rewrites it conditionally, so searches that are sent
// at the same moment are all counted.
import { KEPT_MS } from '../games/record.ts';
import { derivedId } from '../platform/crypto.ts';
import type { Context } from '../platform/services.ts';
import { Collection, type Item, type Versioned } from '../platform/storage/collection.ts';
import { toTtl } from '../platform/time.ts';
import type { NoShows } from './no-shows.ts';

/** One request for a stranger, with all its retries. */
export interface Search {
  /** The id that the call gives a game. What is stored there is the search's state: see pairing.ts. */
  readonly id: string;
  readonly queue: string;
  readonly isLive: boolean;
  readonly isInArena?: true | undefined;
  readonly beganAt: number;
}

/** The player's latest call on a duel in which they had yet to fire. */
export interface SignOfLife {
  readonly gameId: string;
  readonly at: number;
  /** They were blamed for a duel that their opponent left, and then sent their ships in time. */
  readonly isExcuse?: true | undefined;
}

export interface SearchRecord extends Versioned {
  /** Slow searches come before live ones, and the newest comes last. A search stays until the next one finds that it no longer matters. */
  readonly searches: readonly Search[];
  readonly signs: readonly SignOfLife[];
  /** From the searches that have left the list. */
  readonly noShows?: NoShows | undefined;
}

/** An earlier release kept one of these for each player and queue. It is read so that a wait from then is still found. */
interface LegacySearch extends Item {
  readonly gameId: string;
}

const items = new Collection<SearchRecord | LegacySearch>('searches');

/** With a queue, it also gives the id of the wait that an earlier release may have begun there. */
export async function loadSearchRecord(context: Context, playerId: string, queue?: string) {
  // The item holds no player's id, so nothing here needs erasing with them.
  const id = items.idOf(derivedId(`searches of ${playerId}`));
  const legacyId = items.idOf(`${playerId}#${queue}`);
  const found = await items.getMany(context, queue ? [id, legacyId] : [id]);
  const record = (found.get(id) as SearchRecord | undefined) ?? { id, version: 0, searches: [], signs: [] };
  return { record, legacyWaitId: (found.get(legacyId) as LegacySearch | undefined)?.gameId };
}

/** False when another write came first. */
export function writeSearchRecord(
  context: Context,
  before: SearchRecord,
  changes: Partial<SearchRecord>,
): Promise<boolean> {
  const after = { ...before, ...changes, version: before.version + 1, expires: toTtl(context.now() + KEPT_MS) };
  return items.swap(context, after, before.version > 0 ? before : undefined);
}

export const latestSign = ({ signs }: SearchRecord, gameId: string): SignOfLife | undefined =>
  signs.find((sign) => sign.gameId === gameId);
