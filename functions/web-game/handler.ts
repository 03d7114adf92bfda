import { describeSignIn, issuerNotReached, type SignIn, signInReply } from '../accounts/browser-sign-in.ts';
import type { WebGameConfig } from '../platform/config.ts';
import type { HttpHandler } from '../platform/http/output.ts';
import { createSiteHandler, filesIn } from '../platform/http/site.ts';
import { type Log, warn } from '../platform/log.ts';
import { withBranding } from './branding.ts';

const SIGN_IN_PATH = /^\/assets\/sign-in\/([\w-]+)$/;

/** Serves the web game from `folder`, and tells it how to sign in with each provider that has a `webClientId`. */
export function createWebGameHandler(folder: string, config: WebGameConfig, socketUrl: string, log: Log): HttpHandler {
  const files = withBranding(filesIn(folder), config);
  const providers = new Map(Object.entries(config.identityProviders));
  const signIns = new Map<string, SignIn>();

  async function signInWith(name: string): Promise<SignIn | undefined> {
    const { issuer, webClientId } = providers.get(name) ?? {};
    if (issuer && webClientId && !signIns.has(name)) signIns.set(name, await describeSignIn(issuer, webClientId));
    return signIns.get(name);
  }

  const noteFailure = warn({ log }, 'Identity provider not reached');

  return async (event) => {
    const { rawPath, queryStringParameters, requestContext } = event;
    const [, name] = SIGN_IN_PATH.exec(rawPath) ?? [];
    if (name)
      return signInWith(name).then(
        signInReply,
        (error) => noteFailure(error) ?? issuerNotReached(requestContext.requestId),
      );

    // Only a page that comes back from a provider with a code calls a token endpoint, so no other page waits for a provider.
    const names = queryStringParameters?.code ? [...providers.keys()] : [];
    const known = await Promise.all(names.map((each) => signInWith(each).catch(noteFailure)));
    return createSiteHandler(files, socketUrl, ...known.map((signIn) => signIn?.server.token_endpoint))(event);
  };
}
