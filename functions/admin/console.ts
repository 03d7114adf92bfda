// Serves the staff console beside the server API. Its files need no token, and hold no secret.
import { describeSignIn, issuerNotReached, type SignIn, signInReply } from '../accounts/browser-sign-in.ts';
import type { HttpHandler } from '../platform/http/output.ts';
import { createSiteHandler, filesIn } from '../platform/http/site.ts';
import { describeError } from '../platform/log.ts';
import type { Services } from '../platform/services.ts';

const SIGN_IN_PATH = '/sign-in.json';

/** Answers the console's own requests from `folder`, and passes every other on to `api`. */
export function withConsole(api: HttpHandler, services: Services, folder: string): HttpHandler {
  let signIn: SignIn | undefined;

  return async (event) => {
    const { rawPath, requestContext, queryStringParameters } = event;
    const { staff } = services.config;
    const isFile = rawPath.startsWith('/assets/');
    if (requestContext.http.method !== 'GET' || !(isFile || ['/', SIGN_IN_PATH].includes(rawPath))) return api(event);
    try {
      // The page's policy must name the token endpoint, which in Cognito is not on the issuer's origin.
      if (!isFile && staff?.clientId) signIn ??= await describeSignIn(staff.issuer, staff.clientId);
    } catch (error) {
      services.log('WARN', 'Staff issuer not reached', describeError(error));
      // Someone who is signed in can do without the issuer, but someone who is on their way back from it cannot.
      if (rawPath === SIGN_IN_PATH || queryStringParameters?.code) return issuerNotReached(requestContext.requestId);
    }
    if (rawPath === SIGN_IN_PATH) return signInReply(signIn);
    return createSiteHandler(filesIn(folder), signIn?.server.token_endpoint)(event);
  };
}
