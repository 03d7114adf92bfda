import { errors, type JWTPayload, jwtVerify } from 'jose';
import type { IdentityRequest } from '../contract/accounts.ts';
import type { Provider } from '../platform/config.ts';
import { sha256 } from '../platform/crypto.ts';
import type { Context } from '../platform/services.ts';
import { invalid } from '../platform/validation.ts';
import { identityHash, type Proven } from './identities.ts';
import { isAnonymousUser, isCognito, spellingsOf } from './issuers.ts';
import { unauthorized } from './refusals.ts';
import { SigningKeys } from './signing-keys.ts';

// Only public-key algorithms are accepted. With HS256, anyone could sign a token by using the published key as the
// secret.
const ALGORITHMS = ['RS256', 'RS384', 'RS512', 'PS256', 'PS384', 'PS512', 'ES256', 'ES384', 'ES512', 'EdDSA'];
const SKEW_SECONDS = 60;

const keysByProvider = new Map<string, SigningKeys>();

function keysOf(provider: Provider): SigningKeys {
  const name = JSON.stringify(provider);
  if (!keysByProvider.has(name)) keysByProvider.set(name, new SigningKeys(provider));
  return keysByProvider.get(name)!;
}

function flawIn(
  claims: JWTPayload,
  type: string | undefined,
  provider: Provider,
  nonce: string | undefined,
): string | undefined {
  const use = claims.token_use ?? (isCognito(provider.issuer) || /at\+jwt$/i.test(String(type)) ? 'access' : 'id');
  if (use !== 'id') return 'it is an access token';
  if (typeof claims.sub !== 'string' || !claims.sub) return 'it has no "sub"';
  // Some providers' libraries add a nonce that the app never sees, so only a nonce that the client sends is checked.
  if (!nonce) return undefined;
  // Apps often give Apple the nonce's hash.
  return claims.nonce === nonce || claims.nonce === sha256(nonce) ? undefined : 'its nonce does not match';
}

/** Checks a token's signature, issuer and times. With `audience` it checks that too. `kind` and `field` name the token in a refusal. */
export function verifyJwt(
  context: Context,
  token: string,
  provider: Provider,
  { kind, field, audience }: { kind: string; field?: 'idToken'; audience?: string[] },
) {
  return jwtVerify(token, keysOf(provider).finder(context), {
    issuer: spellingsOf(provider.issuer),
    audience,
    algorithms: ALGORITHMS,
    requiredClaims: ['exp'],
    clockTolerance: SKEW_SECONDS,
    currentDate: new Date(context.now()),
  }).catch((error) => {
    if (!(error instanceof errors.JOSEError)) throw error;
    throw unauthorized(
      `The ${kind} is refused: ${error instanceof errors.JWTExpired ? 'it has expired' : error.message}.`,
      field,
    );
  });
}

/** The identity that a token proves. */
export async function verifyIdToken(
  context: Context,
  { provider: name, idToken, nonce }: IdentityRequest,
): Promise<Proven> {
  const providers = new Map(Object.entries(context.config.identityProviders));
  const provider = providers.get(name);
  if (!provider)
    throw invalid(`provider must be one that this server has: ${[...providers.keys()].join(', ') || 'it has none'}.`);

  const { payload, protectedHeader } = await verifyJwt(context, idToken, provider, {
    kind: 'ID token',
    field: 'idToken',
    audience: provider.audiences,
  });
  const flaw = flawIn(payload, protectedHeader.typ, provider, nonce);
  if (flaw) throw unauthorized(`The ID token is refused: ${flaw}.`, 'idToken');
  return { provider: name, hash: identityHash(name, payload.sub!), isAnonymous: isAnonymousUser(payload) };
}
