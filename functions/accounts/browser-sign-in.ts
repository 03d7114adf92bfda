// What the console and the web game need to send a person to an issuer, and to get an ID token back.
import { Problem } from '../contract/problems.ts';
import { failure, type Reply } from '../platform/http/output.ts';
import { discover } from './discovery.ts';
import { responseTypeOf, spellingsOf } from './issuers.ts';

/** `client` and `server` use the names that OAuth gives their fields. */
export async function describeSignIn(issuer: string, clientId: string) {
  const endpoints = await discover(issuer, ['authorization_endpoint', 'token_endpoint'], ['end_session_endpoint']);
  return {
    client: { client_id: clientId },
    server: { issuer, ...endpoints },
    spellings: spellingsOf(issuer),
    responseType: responseTypeOf(issuer),
  };
}

export type SignIn = Awaited<ReturnType<typeof describeSignIn>>;

export const signInReply = (signIn: SignIn | undefined): Reply => ({
  statusCode: 200,
  headers: { 'content-type': 'application/json', 'cache-control': 'no-store' },
  body: JSON.stringify(signIn ?? {}),
});

export const issuerNotReached = (requestId: string): Reply =>
  failure(new Problem('unavailable', 'The sign-in service cannot be reached. Try again.'), requestId);
