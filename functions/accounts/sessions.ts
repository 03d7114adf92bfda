import { LIMITS } from '../contract/limits.ts';
import { Problem } from '../contract/problems.ts';
import { closeSockets } from '../live/sockets.ts';
import { newId, newSecret, sha256 } from '../platform/crypto.ts';
import type { Caller } from '../platform/http/request.ts';
import type { Context } from '../platform/services.ts';
import { toIso } from '../platform/time.ts';
import { type OpenSocket, type Player, type Session, sessionWith } from '../players/player.ts';
import { changePlayer } from '../players/store.ts';
import { unauthorized } from './refusals.ts';

export const credentialsFor = ({ id, name }: Player, secret: string) => ({
  player: { id, name },
  token: `${id}.${secret}`,
});

export const showSessions = ({ sessions }: Player, currentId?: string) =>
  sessions.map(({ id, label, createdAt }) => ({ id, label, createdAt: toIso(createdAt), current: id === currentId }));

export const newSession = (context: Context, secret: string, label: string | undefined): Session => ({
  id: newId(),
  label: label || undefined,
  createdAt: context.now(),
  tokenHash: sha256(secret),
});

/**
 * Changes a player's sessions. The same write removes the sockets of any token that stops working, and the link codes
 * of any session that ends. The sockets are closed only after the write, because until then the token could open more.
 */
export async function changeSessions(
  context: Context,
  id: string,
  change: (player: Player) => Player,
  loaded?: Player,
): Promise<Player | undefined> {
  const dropped = new Map<string, OpenSocket>();
  const changeAndRevoke = (before: Player): Player => {
    const after = change(before);
    if (after === before) return before;
    const stillWorks = ({ credential }: OpenSocket) =>
      after.sessions.some(({ tokenHash }) => tokenHash === sessionWith(before, credential)?.tokenHash);
    for (const socket of after.sockets ?? []) if (!stillWorks(socket)) dropped.set(socket.id, socket);
    const linkCodes = after.linkCodes?.filter(
      ({ sessionId }) => !sessionId || after.sessions.some((it) => it.id === sessionId),
    );
    return { ...after, linkCodes, sockets: after.sockets?.filter(stillWorks) };
  };
  const changed = await changePlayer(context, id, changeAndRevoke, loaded);
  // An attempt that lost its race may have dropped a socket that the winning attempt kept. That socket must stay open.
  for (const socket of changed?.sockets ?? []) dropped.delete(socket.id);
  await closeSockets(context, [...dropped.values()]);
  return changed;
}

/** A change that needs the caller's token to work at the moment of the write, and not only when it was checked. */
export async function changeCaller(
  context: Context,
  caller: Caller,
  change: (player: Player) => Player,
): Promise<Player> {
  const changed = await changePlayer(context, caller.id, (player) => {
    if (!sessionWith(player, caller.credential)) throw unauthorized();
    return change(player);
  });
  if (!changed) throw unauthorized();
  return changed;
}

/** A new token's first use retires the old one. Any token's first use ends the time in which sign-up can be repeated. */
export function noteFirstUse(context: Context, loaded: Player, tokenHash: string): Promise<Player | undefined> {
  const renew = (session: Session) =>
    session.nextTokenHash === tokenHash ? { ...session, tokenHash, nextTokenHash: undefined } : session;
  const markUsed = (player: Player) =>
    player.canRepeatSignUp || player.sessions.some((session) => renew(session) !== session)
      ? { ...player, canRepeatSignUp: undefined, sessions: player.sessions.map(renew) }
      : player;
  return changeSessions(context, loaded.id, markUsed, loaded);
}

export async function replaceToken(context: Context, caller: Caller) {
  const secret = newSecret();
  const renew = (session: Session) =>
    session.id === caller.sessionId ? { ...session, nextTokenHash: sha256(secret) } : session;
  return credentialsFor(
    await changeCaller(context, caller, (it) => ({ ...it, sessions: it.sessions.map(renew) })),
    secret,
  );
}

/**
 * Adds a session, and drops the oldest if there are too many. `admit` gives the player with the proof of sign-in used
 * up, or undefined if the proof is not valid. Resolves to undefined if the proof is not valid or the player is gone.
 */
export async function startSession(
  context: Context,
  playerId: string,
  { label, secret = newSecret() }: { label: string | undefined; secret?: string | undefined },
  admit: (player: Player) => Player | undefined,
) {
  const session = newSession(context, secret, label);
  const hasIt = ({ sessions }: Player) => sessions.some(({ tokenHash }) => tokenHash === session.tokenHash);
  const player = await changeSessions(context, playerId, (before) => {
    const admitted = hasIt(before) ? undefined : admit(before);
    return admitted ? { ...admitted, sessions: [...admitted.sessions, session].slice(-LIMITS.sessions) } : before;
  });
  return player && hasIt(player) ? credentialsFor(player, secret) : undefined;
}

export async function endSession(context: Context, caller: Caller, sessionId: string): Promise<undefined> {
  let wasFound = false;
  await changeSessions(context, caller.id, (player) => {
    const sessions = player.sessions.filter(({ id }) => id !== sessionId);
    if (sessions.length === player.sessions.length) return player;
    // Two sessions that end each other at once would otherwise leave the player with neither.
    if (!sessionWith(player, caller.credential)) throw unauthorized();
    wasFound = true;
    return { ...player, sessions };
  });
  if (!wasFound) throw new Problem('not-found', 'You have no session with this id.');
}
