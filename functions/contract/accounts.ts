// How a player comes back, on this device or another.
import * as z from 'zod/mini';
import { Credentials, ME, sessionLabel } from './players.ts';
import type { RouteTable } from './route.ts';
import { described, named, optional, time, without } from './schema.ts';

const text = (most: number) => z.string().check(z.maxLength(most));

const idTokenFields = () => ({
  provider: described(text(64), 'A name among the `identityProviders` of this server.'),
  idToken: described(text(12_000).check(z.trim()), 'The ID token from that provider, and not its access token.'),
  nonce: optional(text(512), 'If it is sent, the token must hold it, or its SHA-256 in hex.'),
});

export const IdentityRequest = named('IdentityRequest', () => z.strictObject(idTokenFields()));
export type IdentityRequest = z.infer<typeof IdentityRequest>;

function flawInSignIn({ provider, idToken, nonce, name, code, recoveryKey }: Record<string, unknown>) {
  const ways = [provider ?? idToken, code, recoveryKey].filter((way) => way !== undefined);
  if (ways.length !== 1) return 'needs exactly one of idToken, code and recoveryKey';
  if ((provider === undefined) !== (idToken === undefined)) return 'needs provider and idToken together';
  return idToken === undefined && (nonce ?? name) !== undefined
    ? 'has name or nonce, which go with idToken'
    : undefined;
}

const SignInRequest = named('SignInRequest', () =>
  z
    .strictObject({
      ...z.partial(z.object(idTokenFields())).shape,
      name: optional(
        z.string(),
        'Makes a new player with this name, if the identity has none. Otherwise it is not even checked.',
      ),
      code: optional(text(256), 'A link code.'),
      recoveryKey: optional(text(256), 'A recovery key.'),
      label: sessionLabel(),
    })
    .check(without(flawInSignIn)),
);

export const ShownSession = named('Session', () =>
  z.object({
    id: described(z.string(), "The session's id."),
    label: optional(z.string(), 'What the client called the device when it signed up or in.'),
    createdAt: described(time(), 'In 1970 for a token from before this was kept.'),
    current: described(z.boolean(), 'Whether this call was made with its token.'),
  }),
);

export const ShownIdentity = named('Identity', () =>
  z.object({
    provider: described(z.string(), 'Its name on this server.'),
    linkedAt: described(time(), 'When it was linked.'),
  }),
);

export const ACCOUNT_ROUTES = {
  signIn: {
    method: 'POST',
    path: '/v1/sessions',
    summary: 'Sign in with an ID token, a link code or a recovery key',
    auth: 'none',
    limit: 'signIns',
    body: SignInRequest,
    answer: Credentials,
    creates: true,
    keyed: true,
    errors: ['unauthorized', 'not-found', 'conflict', 'name-refused', 'suspended'],
  },
  listSessions: {
    method: 'GET',
    path: `${ME}/sessions`,
    summary: "List the caller's sessions, oldest first",
    auth: 'fresh',
    whileSuspended: true,
    answer: named('SessionList', () => z.object({ items: described(z.array(ShownSession), 'All of them.') })),
  },
  signOut: {
    method: 'DELETE',
    path: `${ME}/sessions/{id}`,
    summary: 'End a session. A player with no other session, identity or recovery key is then lost',
    boundedBy: 'signIns',
    auth: 'fresh',
  },
  createLinkCode: {
    method: 'POST',
    path: `${ME}/link-codes`,
    summary: 'Get a code that signs one more device in',
    limit: 'changes',
    auth: 'fresh',
    answer: named('LinkCode', () =>
      z.object({
        code: described(z.string(), 'It works once.'),
        expiresAt: described(time(), 'When it stops working.'),
      }),
    ),
    creates: true,
  },
  createRecoveryKey: {
    method: 'POST',
    path: `${ME}/recovery-key`,
    summary: 'Get a recovery key, in place of the last',
    limit: 'changes',
    auth: 'fresh',
    answer: named('RecoveryKey', () => z.object({ recoveryKey: described(z.string(), 'Shown once.') })),
    creates: true,
    keyed: true,
  },
  linkIdentity: {
    method: 'POST',
    path: `${ME}/identities`,
    summary: 'Link an identity to the caller',
    auth: 'fresh',
    limit: 'signIns',
    body: IdentityRequest,
    answer: ShownIdentity,
    creates: true,
    errors: ['identity-taken'],
  },
  listIdentities: {
    method: 'GET',
    path: `${ME}/identities`,
    summary: "List the caller's identities",
    auth: 'fresh',
    whileSuspended: true,
    answer: named('IdentityList', () => z.object({ items: described(z.array(ShownIdentity), 'All of them.') })),
  },
  unlinkIdentity: {
    method: 'DELETE',
    path: `${ME}/identities/{provider}`,
    summary: 'Unlink an identity. Without another or a recovery key, the player has only their sessions',
    limit: 'changes',
    auth: 'fresh',
  },
} as const satisfies RouteTable;
