// Gets an ID token from an issuer, for the console and the web game. The browser leaves for the issuer's page, and comes back
// to this site's root. The flow is authorization code with PKCE, unless the issuer gives that only to a client with a secret.
import * as oauth from 'oauth4webapi';

const ATTEMPT_KEY = 'battleship:sign-in';

/** What the server says of an issuer. */
export interface Issuer {
  readonly client: oauth.Client;
  readonly server: oauth.AuthorizationServer;
  /** Each name under which the issuer may sign. A Cognito pool has two. */
  readonly spellings: readonly string[];
  readonly responseType: string;
}

/** What must be remembered while the person is at the issuer. */
interface Attempt<Note> {
  readonly issuer: Issuer;
  readonly verifier: string;
  readonly state: string;
  readonly nonce: string;
  readonly note: Note;
}

export const returnUrl = (): string => `${location.origin}/`;

export function leaveFor(endpoint: string, parameters: Record<string, string>): void {
  const url = new URL(endpoint);
  for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
  location.assign(url);
}

/** `note` is whatever the app needs on its return, such as the page that the person was on. */
export async function beginSignIn<Note>(issuer: Issuer, scope: string, note: Note): Promise<void> {
  const { client, server, responseType } = issuer;
  const attempt: Attempt<Note> = {
    issuer,
    verifier: oauth.generateRandomCodeVerifier(),
    state: oauth.generateRandomState(),
    nonce: oauth.generateRandomNonce(),
    note,
  };
  sessionStorage.setItem(ATTEMPT_KEY, JSON.stringify(attempt));
  const challenge = await oauth.calculatePKCECodeChallenge(attempt.verifier);
  leaveFor(server.authorization_endpoint!, {
    client_id: client.client_id,
    redirect_uri: returnUrl(),
    response_type: responseType,
    scope,
    state: attempt.state,
    nonce: attempt.nonce,
    ...(responseType === 'code'
      ? { code_challenge: challenge, code_challenge_method: 'S256' }
      : { response_mode: 'fragment' }),
  });
}

/** The issuer's answer, if the browser has just come back from one. An app's own fragments begin with a slash. */
export const issuersAnswer = (): URLSearchParams | undefined =>
  [location.search, location.hash.replace(/^#\/.*/, '')]
    .map((part) => new URLSearchParams(part.slice(1)))
    .find((parameters) => parameters.has('state'));

async function tradeCode({ issuer, verifier, state, nonce }: Attempt<unknown>, answer: URLSearchParams) {
  const { client, server, spellings } = issuer;
  const response = await oauth.authorizationCodeGrantRequest(
    server,
    client,
    oauth.None(),
    oauth.validateAuthResponse(server, client, answer, state),
    returnUrl(),
    verifier,
    // The server has checked that an issuer on plain HTTP is on its own machine.
    { [oauth.allowInsecureRequests]: true },
  );
  const checks = { expectedNonce: nonce, requireIdToken: true };
  const { id_token } = await Promise.any(
    spellings.map((name) =>
      oauth.processAuthorizationCodeResponse({ ...server, issuer: name }, client, response.clone(), checks),
    ),
  ).catch(({ errors }: AggregateError) => Promise.reject(errors[0]));
  return id_token!;
}

async function idTokenFrom(attempt: Attempt<unknown> | null, answer: URLSearchParams): Promise<string> {
  if (!attempt) throw new Error('it was not begun in this tab');
  if (attempt.issuer.responseType === 'code') return tradeCode(attempt, answer);
  // The backend checks the token itself.
  const idToken = answer.get('id_token');
  if (answer.get('state') !== attempt.state) throw new Error('the answer is for another attempt');
  if (!idToken) throw new Error(answer.get('error') ?? 'the answer has no ID token');
  return idToken;
}

/** Ends the attempt that `answer` is for. The caller should take the answer out of the address at once. */
export function finishSignIn<Note>(answer: URLSearchParams) {
  const attempt: Attempt<Note> | null = JSON.parse(sessionStorage.getItem(ATTEMPT_KEY) ?? 'null');
  sessionStorage.removeItem(ATTEMPT_KEY);
  return { note: attempt?.note, nonce: attempt?.nonce, idToken: idTokenFrom(attempt, answer) };
}
