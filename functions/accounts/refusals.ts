import { Problem } from '../contract/problems.ts';
import { toIso } from '../platform/time.ts';
import type { Player, StoredPlayer } from '../players/player.ts';

/** `field` names the part of the body that is refused, so that a client does not discard its bearer token. */
export const unauthorized = (
  detail = 'The token is wrong, has been replaced or signed out, or belongs to a deleted player.',
  field?: 'idToken' | 'code' | 'recoveryKey',
): Problem => new Problem('unauthorized', detail, { headers: { 'www-authenticate': 'Bearer' }, field });

/** The words that follow "suspended". There are none for a suspension with no end. */
export const describeEnd = ({ suspension }: StoredPlayer): string =>
  suspension?.until === undefined ? '' : ` until ${toIso(suspension.until)}`;

export const suspended = (player: Player): Problem =>
  new Problem(
    'suspended',
    `You are suspended${describeEnd(player)}. You can still read, export or delete your account.`,
  );
