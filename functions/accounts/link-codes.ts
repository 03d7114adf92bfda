// A link code is stored on the player, so that one write can both use it up and add its session. A short-lived item
// leads from the code to the player.
import { asTyped, inGroups, isCode, newCode } from '../platform/codes.ts';
import { LOST, untilWon } from '../platform/concurrency.ts';
import { derivedId, newSecret } from '../platform/crypto.ts';
import type { Context } from '../platform/services.ts';
import { Collection, type Item } from '../platform/storage/collection.ts';
import { hasExpired, MINUTE, SECOND, toIso, toTtl } from '../platform/time.ts';
import type { Player } from '../players/player.ts';
import { unauthorized } from './refusals.ts';
import { isStrongKey, secretFrom } from './retry-keys.ts';
import { startSession } from './sessions.ts';

const CODE_LENGTH = 10;
const CODES_KEPT = 5;
const LIFETIME_MS = 10 * MINUTE;

interface Link extends Item {
  readonly playerId: string;
  readonly salt: string;
}

const links = new Collection<Link>('linkCode');

const hashOf = (code: string): string => derivedId(`link ${code}`);

/** The code works once `withCode` of its player has been stored. */
export async function prepareLinkCode(context: Context, playerId: string, sessionId?: string) {
  const expires = toTtl(context.now() + LIFETIME_MS);
  const code = await untilWon(async () => {
    const drawn = newCode(CODE_LENGTH, context.random);
    return (await links.put(context, { id: links.idOf(hashOf(drawn)), playerId, salt: newSecret(), expires }))
      ? drawn
      : LOST;
  });
  const added = { hash: hashOf(code), until: expires * SECOND, sessionId };
  function withCode(player: Player): Player {
    const others = player.linkCodes?.filter(({ hash, until }) => hash !== added.hash && context.now() < until) ?? [];
    return { ...player, linkCodes: [...others, added].slice(-CODES_KEPT) };
  }
  return { shown: { code: inGroups(code, 5), expiresAt: toIso(added.until) }, withCode };
}

/** With a strong key, a repeat finds the session that the code was spent on. */
export async function signInWithCode(
  context: Context,
  typed: string,
  key: string | undefined,
  label: string | undefined,
) {
  const code = asTyped(typed);
  if (!isCode(code, CODE_LENGTH))
    throw unauthorized(`A link code has ${CODE_LENGTH} letters and digits, with no 0, 1, I, L, O or U.`, 'code');
  const link = await links.get(context, links.idOf(hashOf(code)));
  function spend(player: Player): Player | undefined {
    const linkCodes = player.linkCodes?.filter(({ hash }) => hash !== hashOf(code));
    return linkCodes?.length === player.linkCodes?.length ? undefined : { ...player, linkCodes };
  }
  const signedIn =
    link &&
    !hasExpired(link, context.now()) &&
    (await startSession(
      context,
      link.playerId,
      { label, secret: isStrongKey(key) ? secretFrom(key, link.salt) : undefined },
      spend,
    ));
  if (!signedIn) throw unauthorized('This link code is unknown, lapsed or used.', 'code');
  return signedIn;
}
