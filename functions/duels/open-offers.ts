// The limits on offers. Anyone can be sent one, and each may ring their phone and takes a place in their inbox.
import { rateLimited } from '../contract/problems.ts';
import { isExtended } from '../contract/revision.ts';
import { WAIT_SECONDS } from '../engine/duel/rules.ts';
import { deadline, rulesOf, status } from '../engine/game.ts';
import type { GameContext } from '../games/commit.ts';
import { resignIf } from '../games/leaving.ts';
import type { GameRecord } from '../games/record.ts';
import { readGames } from '../games/store.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { derivedId } from '../platform/crypto.ts';
import type { Context } from '../platform/services.ts';
import { renewalAfter, spend } from '../platform/storage/allowance.ts';
import { Collection, type Versioned } from '../platform/storage/collection.ts';
import { MINUTE, SECOND, toTtl } from '../platform/time.ts';

const OFFERS_AN_HOUR = 10;
const OPEN_FROM_ONE_PLAYER = 3;
/** This is half of the inbox's page, so that offers cannot push a player's duels off it. */
const OPEN_FROM_ALL_PLAYERS = 50;

/** Who makes an offer, and to whom. */
export interface Direction {
  readonly from: string;
  readonly to: string;
}

interface Offer {
  readonly gameId: string;
  /** A hash of the sender's id, so that nothing here needs erasing with them. */
  readonly sender: string;
  readonly madeAt: number;
  readonly isExtended?: true | undefined;
}

/** The offers to one player that may still be open, oldest first. One item holds them, so that offers sent at once are all counted. */
interface OffersTo extends Versioned {
  readonly offers: readonly Offer[];
}

const items = new Collection<OffersTo>('offers');
const idFor = ({ to }: Direction): string => items.idOf(derivedId(`offers to ${to}`));
const senderIn = ({ from }: Direction): string => derivedId(`offers from ${from}`);

export const isUnanswered = ({ game }: GameRecord): boolean => status(game) === 'waiting';

/** Gives each offer that is open, with the time at which it lapses. */
async function stillOpen(context: Context, offers: readonly Offer[]): Promise<[offer: Offer, lapsesAt: number][]> {
  const ids = offers.map(({ gameId }) => gameId);
  const games = await readGames(context, ids, { consistent: true });
  return offers.flatMap((offer): [Offer, number][] => {
    const record = games.get(offer.gameId);
    if (record && !isUnanswered(record)) return [];
    // An offer is listed just before its game is made, so one with no game stays for a moment.
    const lapsesAt = (record && deadline(record.game)) ?? offer.madeAt + MINUTE;
    return context.now() < lapsesAt ? [[offer, lapsesAt]] : [];
  });
}

async function countTowardsHour(context: Context, { from, to }: Direction): Promise<void> {
  if (await spend(context, { kind: 'challenges', subject: `${from} ${to}`, limit: OFFERS_AN_HOUR })) return;
  const reason = `You can make one player ${OFFERS_AN_HOUR} offers an hour, counting challenges and rematches.`;
  throw rateLimited(reason, renewalAfter(context.now()) - context.now());
}

/**
 * The offer to decline when a new one finds the inbox full. It is of the new one's kind if possible. Otherwise offers that an
 * old app cannot show could push out those that it can, and its player would see nobody to block.
 */
function toDisplace(open: readonly Offer[], added: Offer): Offer | undefined {
  if (open.length < OPEN_FROM_ALL_PLAYERS) return undefined;
  return open.find((offer) => offer.isExtended === added.isExtended) ?? open[0];
}

/**
 * Call this before making an offer's game. It throws if the sender is at a limit. A full inbox refuses nobody, since spam
 * could then shut a friend out: an older offer is declined to make room.
 */
export function admitOffer(
  context: GameContext,
  direction: Direction,
  { id: gameId, game }: Pick<GameRecord, 'id' | 'game'>,
): Promise<void> {
  const offered = { gameId, isExtended: isExtended(rulesOf(game)!) || undefined };
  const [id, sender] = [idFor(direction), senderIn(direction)];
  let isCounted = false;
  return untilWon(async () => {
    const stored = await items.get(context, id);
    const open = await stillOpen(context, stored?.offers ?? []);
    if (open.some(([offer]) => offer.gameId === gameId)) return undefined;
    const ownLapses = open.flatMap(([offer, lapsesAt]) => (offer.sender === sender ? lapsesAt : []));
    if (ownLapses.length >= OPEN_FROM_ONE_PLAYER) {
      const reason = `This player has ${OPEN_FROM_ONE_PLAYER} offers of yours to answer. Cancel one to make another now.`;
      throw rateLimited(reason, Math.min(...ownLapses) - context.now());
    }
    if (!isCounted) await countTowardsHour(context, direction);
    isCounted = true;

    const [earlier, added] = [open.map(([offer]) => offer), { ...offered, sender, madeAt: context.now() }];
    const displaced = toDisplace(earlier, added);
    if (displaced) await resignIf(context, displaced.gameId, direction.to, isUnanswered);
    const offers = [...earlier.filter((offer) => offer !== displaced), added];
    const expires = toTtl(context.now() + WAIT_SECONDS.friend * SECOND + MINUTE);
    const item = { id, version: (stored?.version ?? 0) + 1, offers, expires };
    return (await items.swap(context, item, stored)) ? undefined : LOST;
  });
}

/** The ids of the games in which one player's offers to another may still be open. */
export async function offersMade(context: Context, direction: Direction): Promise<string[]> {
  const { offers = [] } = (await items.get(context, idFor(direction))) ?? {};
  return offers.filter(({ sender }) => sender === senderIn(direction)).map(({ gameId }) => gameId);
}
