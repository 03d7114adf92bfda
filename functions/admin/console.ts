// Serves the staff console beside the server API. Its files need no token, and hold no secret.
import { discover } from '../accounts/discovery.ts';
import { spellingsOf } from '../accounts/issuers.ts';
import { Problem } from '../contract/problems.ts';
import { failure, type HttpHandler } from '../platform/http/output.ts';
import { createSiteHandler } from '../platform/http/site.ts';
import { describeError } from '../platform/log.ts';
import type { Services } from '../platform/services.ts';

const SIGN_IN_PATH = '/sign-in.json';

/** What the console needs to sign a person in, under the names that OAuth gives them. Undefined without a `clientId`. */
async function fetchSignIn({ config: { staff } }: Services) {
  if (!staff?.clientId) return undefined;
  const { issuer, clientId } = staff;
  const endpoints = await discover(issuer, ['authorization_endpoint', 'token_endpoint'], ['end_session_endpoint']);
  return { client: { client_id: clientId }, server: { issuer, ...endpoints }, spellings: spellingsOf(issuer) };
}

/** Answers the console's own requests from `folder`, and passes every other on to `api`. */
export function withConsole(api: HttpHandler, services: Services, folder: string): HttpHandler {
  let signIn: Awaited<ReturnType<typeof fetchSignIn>>;

  return async (event) => {
    const { rawPath, requestContext, queryStringParameters } = event;
    const isFile = rawPath.startsWith('/assets/');
    if (requestContext.http.method !== 'GET' || !(isFile || ['/', SIGN_IN_PATH].includes(rawPath))) return api(event);
    try {
      // The page's policy must name the token endpoint, which in Cognito is not on the issuer's origin.
      if (!isFile) signIn ??= await fetchSignIn(services);
    } catch (error) {
      services.log('WARN', 'Staff issuer not reached', describeError(error));
      // Someone who is signed in can do without the issuer, but someone who is on their way back from it cannot.
      if (rawPath === SIGN_IN_PATH || queryStringParameters?.code)
        return failure(
          new Problem('unavailable', 'The sign-in service cannot be reached. Try again.'),
          requestContext.requestId,
        );
    }
    if (rawPath !== SIGN_IN_PATH) return createSiteHandler(folder, signIn?.server.token_endpoint)(event);
    const headers = { 'content-type': 'application/json', 'cache-control': 'no-store' };
    return { statusCode: 200, headers, body: JSON.stringify(signIn ?? {}) };
  };
}
