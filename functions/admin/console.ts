// Serves the staff console beside the server API. Its files need no token, and hold no secret.
import { discover } from '../accounts/discovery.ts';
import { Problem } from '../contract/problems.ts';
import { failure, type HttpHandler } from '../platform/http/output.ts';
import { createSiteHandler } from '../platform/http/site.ts';
import { describeError } from '../platform/log.ts';
import type { Services } from '../platform/services.ts';

const SIGN_IN_PATH = '/sign-in.json';

/** What the console needs to sign a person in, under the names that OAuth gives them. Undefined if it cannot do that. */
async function fetchSignIn({ config: { staff } }: Services) {
  if (!staff?.clientId) return undefined;
  const endpoints = await discover(
    staff.issuer,
    ['authorization_endpoint', 'token_endpoint'],
    ['end_session_endpoint'],
  );
  return { client: { client_id: staff.clientId }, server: { issuer: staff.issuer, ...endpoints } };
}

/** Answers the console's own requests from `folder`, and passes every other on to `api`. */
export function withConsole(api: HttpHandler, services: Services, folder: string): HttpHandler {
  let known: Awaited<ReturnType<typeof fetchSignIn>>;
  /** Resolves to false while the issuer cannot be reached. */
  async function loadSignIn(): Promise<boolean> {
    try {
      known ??= await fetchSignIn(services);
      return true;
    } catch (error) {
      services.log('WARN', 'Staff issuer not reached', describeError(error));
      return false;
    }
  }

  return async (event) => {
    const { rawPath, requestContext } = event;
    if (requestContext.http.method !== 'GET') return api(event);
    if (rawPath === SIGN_IN_PATH) {
      if (!(await loadSignIn()))
        return failure(new Problem('unavailable', 'The sign-in service cannot be reached.'), requestContext.requestId);
      const headers = { 'content-type': 'application/json', 'cache-control': 'no-store' };
      return { statusCode: 200, headers, body: JSON.stringify(known ?? {}) };
    }
    if (rawPath !== '/' && !rawPath.startsWith('/assets/')) return api(event);
    // The page's policy must name the token endpoint, which in Cognito is not on the issuer's origin.
    if (rawPath === '/') await loadSignIn();
    return createSiteHandler(folder, known?.server.token_endpoint)(event);
  };
}
