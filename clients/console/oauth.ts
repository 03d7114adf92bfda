// Signing in with the staff issuer, by authorization code with PKCE.
import * as oauth from 'oauth4webapi';
import { readAddress } from './navigation.ts';
import { request } from './request.ts';
import { beginSession, endSession } from './session.ts';

const ATTEMPT_KEY = 'battleship-staff:attempt';

export interface Issuer {
  readonly client: oauth.Client;
  readonly server: oauth.AuthorizationServer;
  /** Each name under which the issuer may sign. A Cognito pool has two. */
  readonly spellings: readonly string[];
}

/** What must be remembered while the person is at the issuer. */
interface Attempt {
  readonly verifier: string;
  readonly state: string;
  readonly nonce: string;
  readonly page: string;
}

const consoleUrl = () => `${location.origin}/`;

/** Resolves to null if the server has no issuer for the console. */
export async function fetchIssuer(): Promise<Issuer | null> {
  const issuer = await request<Partial<Issuer>>('/sign-in.json');
  return issuer.client ? (issuer as Issuer) : null;
}

function leaveFor(endpoint: string, parameters: Record<string, string>): void {
  const url = new URL(endpoint);
  for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
  location.assign(url);
}

export async function signIn({ client, server }: Issuer): Promise<void> {
  const attempt: Attempt = {
    verifier: oauth.generateRandomCodeVerifier(),
    state: oauth.generateRandomState(),
    nonce: oauth.generateRandomNonce(),
    page: location.hash,
  };
  sessionStorage.setItem(ATTEMPT_KEY, JSON.stringify(attempt));
  leaveFor(server.authorization_endpoint!, {
    client_id: client.client_id,
    redirect_uri: consoleUrl(),
    response_type: 'code',
    scope: 'openid email',
    state: attempt.state,
    nonce: attempt.nonce,
    code_challenge: await oauth.calculatePKCECodeChallenge(attempt.verifier),
    code_challenge_method: 'S256',
  });
}

export const isBackFromIssuer = (): boolean => new URLSearchParams(location.search).has('state');

/** Trades the code in the address for a token, and goes back to the page that the person was on. */
export async function finishSignIn({ client, server, spellings }: Issuer): Promise<void> {
  const url = new URL(location.href);
  const attempt: Attempt | null = JSON.parse(sessionStorage.getItem(ATTEMPT_KEY) ?? 'null');
  sessionStorage.removeItem(ATTEMPT_KEY);
  history.replaceState(null, '', consoleUrl() + (attempt?.page ?? ''));
  readAddress();
  try {
    if (!attempt) throw new Error('it was not begun in this tab');
    const answer = oauth.validateAuthResponse(server, client, url, attempt.state);
    const response = await oauth.authorizationCodeGrantRequest(
      server,
      client,
      oauth.None(),
      answer,
      consoleUrl(),
      attempt.verifier,
      // The server has checked that an issuer on plain HTTP is on its own machine.
      { [oauth.allowInsecureRequests]: true },
    );
    const checks = { expectedNonce: attempt.nonce, requireIdToken: true };
    const { id_token } = await Promise.any(
      spellings.map((issuer) =>
        oauth.processAuthorizationCodeResponse({ ...server, issuer }, client, response.clone(), checks),
      ),
    ).catch(({ errors }: AggregateError) => Promise.reject(errors[0]));
    beginSession(id_token!);
  } catch (error) {
    const { error_description, error: code, message } = error as oauth.ResponseBodyError;
    endSession(`Signing in failed: ${error_description ?? code ?? message}`);
  }
}

/** Also ends the session at the issuer, or the next person at this computer could sign in with one click. */
export function signOut(issuer: Issuer | null | undefined): void {
  endSession();
  const endpoint = issuer?.server.end_session_endpoint;
  if (!endpoint) return;
  // Cognito has its own name for the address to return to.
  leaveFor(endpoint, {
    client_id: issuer.client.client_id,
    post_logout_redirect_uri: consoleUrl(),
    logout_uri: consoleUrl(),
  });
}
