import { Problem } from '../contract/problems.ts';
import { pick } from '../engine/random.ts';
import { LOST, untilWon } from '../runtime/concurrency.ts';
import type { Context } from '../runtime/services.ts';
import { hasExpired, toTtl } from '../runtime/time.ts';
import { ABSENT, type Item } from '../storage/db.ts';
import { type Call, refuseReusedKey } from './call.ts';
import { acceptedCalls, type GameRecord } from './record.ts';
import { takeSeat } from './seating.ts';

// No 0, O, 1, I or L, which look alike, and no U, which spells rude words.
const ALPHABET = [...'23456789ABCDEFGHJKMNPQRSTVWXYZ'];
const CODE_LENGTH = 8;

interface Invite extends Item {
  readonly gameId: string;
}

const inviteId = (code: string): string => `invite#${code}`;

export function reserveInvite(context: Context, gameId: string, lapsesAt: number): Promise<string> {
  return untilWon(async () => {
    const code = Array.from({ length: CODE_LENGTH }, () => pick(ALPHABET, context.random)).join('');
    const invite = { id: inviteId(code), gameId, expires: toTtl(lapsesAt) };
    return (await context.db.put<Invite>('Transient', invite, ABSENT)) ? code : LOST;
  });
}

export async function acceptInvite(context: Context, call: Call, typed: string): Promise<GameRecord> {
  const code = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{Cf}]/gu, '');
  const invite = code.length === CODE_LENGTH ? await context.db.get<Invite>('Transient', inviteId(code)) : undefined;
  const record =
    invite && !hasExpired(invite, context.now()) ? await takeSeat(context, invite.gameId, call) : undefined;
  // One answer for every cause, so that a guess learns nothing.
  if (record?.seats[1]?.playerId !== call.playerId) {
    throw new Problem('not-found', 'This invite is unknown, lapsed, used or your own.');
  }
  refuseReusedKey(call, acceptedCalls(record, 1));
  return record;
}
