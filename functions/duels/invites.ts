import { unescape as percentDecoded } from 'node:querystring';
import { Problem } from '../contract/problems.ts';
import { requireRevision } from '../contract/revision.ts';
import { rulesOf, status } from '../engine/game.ts';
import { spectate } from '../engine/spectator.ts';
import { type Call, refuseReusedKey } from '../games/call.ts';
import { type Committed, followUpAgain, type GameContext } from '../games/commit.ts';
import { loadCurrent } from '../games/load.ts';
import { acceptedCalls, findSeat, isGame } from '../games/record.ts';
import { asTyped, isCode, newCode } from '../platform/codes.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import type { Context } from '../platform/services.ts';
import { Collection, type Item } from '../platform/storage/collection.ts';
import { DAY, hasExpired, toTtl } from '../platform/time.ts';
import { isBlocked } from '../players/blocks.ts';
import { loadPlayer } from '../players/store.ts';
import { takeSeat } from './seating.ts';

const CODE_LENGTH = 8;
/** A code works only while its game is waiting. It outlasts the game's deadline, because maintenance can move that. */
const KEPT_AFTER_DEADLINE_MS = 7 * DAY;

interface Invite extends Item {
  readonly gameId: string;
}

const invites = new Collection<Invite>('invite');

export function reserveInvite(context: Context, gameId: string, lapsesAt: number): Promise<string> {
  return untilWon(async () => {
    const code = newCode(CODE_LENGTH, context.random);
    const invite = { id: invites.idOf(code), gameId, expires: toTtl(lapsesAt + KEPT_AFTER_DEADLINE_MS) };
    return (await invites.put(context, invite)) ? code : LOST;
  });
}

const noInvite = (detail: string) => new Problem('not-found', detail);

/** Matches what follows `join/` or `invite=` in a link, up to the code's last character. */
const CODE_IN_LINK = new RegExp(
  String.raw`(?<=\b(?:JOIN|INVITES?)[/=])(?:[^A-Z\d/?#&]*[A-Z\d]){${CODE_LENGTH}}(?![A-Z\d])`,
  'g',
);

/** The code in whatever was typed or pasted: alone or in a link, with any spaces, hyphens or quotes. */
function codeIn(text: string): string {
  // A link may be percent-encoded once by a browser or a mail service, and again to fit in a request's path.
  const plain = percentDecoded(percentDecoded(text)).normalize('NFKC').toUpperCase();
  // An app that takes the code from the end of its own link sends the link's query or fragment with it.
  const beforeQuery = plain.replace(/[?#&].*/s, '');
  const candidates = [...(plain.match(CODE_IN_LINK) ?? []), beforeQuery, plain].map(asTyped);
  const code = candidates.find((candidate) => isCode(candidate, CODE_LENGTH));
  if (code) return code;
  throw noInvite(`No code was found. One has ${CODE_LENGTH} letters and digits, with no 0, 1, I, L, O or U.`);
}

// These causes share an answer, so that a guess learns nothing, and a blocked player is not told.
const unusable = () => noInvite('This invite is unknown, lapsed or used.');

async function gameIdFor(context: Context, text: string): Promise<string> {
  const invite = await invites.get(context, invites.idOf(codeIn(text)));
  if (!invite || hasExpired(invite, context.now())) throw unusable();
  return invite.gameId;
}

export async function previewInvite(context: GameContext, text: string) {
  const stored = await loadCurrent(context, await gameIdFor(context, text));
  if (!isGame(stored) || status(stored.game) !== 'waiting') throw unusable();
  const host = await loadPlayer(context, stored.seats[0].playerId);
  const { rules, ruleSet } = spectate(stored.game);
  if (!host || !rules) throw unusable();
  requireRevision(context.revision, rules);
  return { host: { name: host.name }, rules, ruleSet };
}

export async function acceptInvite(context: GameContext, call: Call, text: string): Promise<Committed> {
  const gameId = await gameIdFor(context, text);
  return untilWon(async () => {
    const duel = await loadCurrent(context, gameId);
    if (!isGame(duel)) throw unusable();
    if (findSeat(duel, call.playerId, context.now()) === 1) {
      refuseReusedKey(call, acceptedCalls(duel, 1));
      return followUpAgain(context, duel);
    }
    if (status(duel.game) !== 'waiting') throw unusable();
    const hostId = duel.seats[0].playerId;
    if (hostId === call.playerId) throw noInvite('This invite is your own. Send it to a friend.');
    if (await isBlocked(context, hostId, call.playerId)) throw unusable();
    requireRevision(context.revision, rulesOf(duel.game));
    return takeSeat(context, duel, call);
  });
}
