// Who is calling the server API, and with which role.
import type { JWTPayload } from 'jose';
import { verifyJwt } from '../accounts/id-tokens.ts';
import { spellingsOf } from '../accounts/issuers.ts';
import { unauthorized } from '../accounts/refusals.ts';
import { Problem } from '../contract/problems.ts';
import { includesRole, ROLES, type Role } from '../contract/staff/schema.ts';
import { isSameHash, sha256 } from '../platform/crypto.ts';
import type { Context } from '../platform/services.ts';
import type { Actor } from './audit.ts';

export interface StaffMember extends Pick<Actor, 'actor' | 'actorName'> {
  /** The highest role in the token, if it has any. */
  readonly role: Role | undefined;
}

const LOCAL_OPERATOR: StaffMember = { actor: 'local-key', role: 'admin' };
/** An audit entry is stored up to three times, so a claim of any length must not go in whole. */
const CLAIM_LENGTH = 256;

const textIn = (claim: unknown): string | undefined =>
  typeof claim === 'string' && claim ? claim.slice(0, CLAIM_LENGTH) : undefined;

const wordsIn = (claim: unknown): unknown[] => (typeof claim === 'string' ? claim.split(' ') : [claim].flat());

/** A role may have a prefix, because a scope in Cognito must have one, and a company's groups often do. */
function roleIn(claims: JWTPayload, rolesClaim: string): Role | undefined {
  // A server's own token has no user, and so no groups. Its scopes count, since only the deployer can grant those. A person's
  // scopes do not, because the app that they sign in with chooses them.
  const isServer = claims.client_id !== undefined && claims.sub === claims.client_id;
  const scopes = isServer ? wordsIn(claims.scope) : [];
  const held = wordsIn(claims[rolesClaim]);
  return ROLES.findLast((role) => held.includes(role) || [...held, ...scopes].includes(`battleship/${role}`));
}

async function verifyStaffToken(context: Context, token: string): Promise<StaffMember> {
  const { staff, identityProviders } = context.config;
  if (!staff) throw unauthorized('The key is wrong. `battleship serve` prints it after the # of the staff link.');
  const { payload: claims } = await verifyJwt(context, token, staff, { kind: 'token' });
  // Cognito's access tokens name their client in `client_id`, and have no `aud`.
  const audiences = [claims.aud ?? claims.client_id].flat();
  const isFor = (accepted: readonly string[]) => accepted.some((audience) => audiences.includes(audience));
  if (!isFor(staff.audiences)) throw unauthorized('The token is refused: it is for another audience.');
  // Synthesis refuses a shared audience. It cannot see one that CloudFormation fills in, or a token that has two.
  const signsPlayerIn = Object.values(identityProviders).some(
    (provider) => spellingsOf(provider.issuer).includes(claims.iss!) && isFor(provider.audiences),
  );
  if (signsPlayerIn) throw unauthorized('The token is refused: players sign in with its issuer and audience.');

  const actor = textIn(claims.sub) ?? textIn(claims.client_id);
  if (!actor) throw unauthorized('The token is refused: it has no "sub".');
  const actorName = textIn(claims.email) ?? textIn(claims.preferred_username) ?? textIn(claims.username);
  return { actor, actorName, role: roleIn(claims, staff.rolesClaim) };
}

/** `localKey` is the local server's own way in. A deployed function has none. */
export async function identifyStaff(
  context: Context,
  authorization: string | undefined,
  localKey: string | undefined,
): Promise<StaffMember> {
  const [, token] = /^bearer +(\S+)$/i.exec(authorization?.trim() ?? '') ?? [];
  if (!token) throw unauthorized('Send a staff token as "Authorization: Bearer <token>".');
  if (localKey && isSameHash(sha256(token), sha256(localKey))) return LOCAL_OPERATOR;
  return verifyStaffToken(context, token);
}

export function requireRole({ role }: StaffMember, needed: Role): void {
  if (includesRole(role, needed)) return;
  throw new Problem('forbidden', `This needs the role ${needed}, and the token has ${role ?? 'no role'}.`);
}
