// Signing in with the staff issuer.
import type { ResponseBodyError } from 'oauth4webapi';
import * as oauth from '../oauth/sign-in.ts';
import { readAddress } from './navigation.ts';
import { request } from './request.ts';
import { beginSession, endSession } from './session.ts';

/** Resolves to null if the server has no issuer for the console. */
export async function fetchIssuer(): Promise<oauth.Issuer | null> {
  const issuer = await request<Partial<oauth.Issuer>>('/sign-in.json');
  return issuer.client ? (issuer as oauth.Issuer) : null;
}

export const signIn = (issuer: oauth.Issuer): Promise<void> => oauth.beginSignIn(issuer, 'openid email', location.hash);

export const isBackFromIssuer = (): boolean => oauth.issuersAnswer() !== undefined;

/** Begins a session with the issuer's token, and goes back to the page that the person was on. */
export async function finishSignIn(): Promise<void> {
  const { note: page = '', idToken } = oauth.finishSignIn<string>(oauth.issuersAnswer()!);
  history.replaceState(null, '', oauth.returnUrl() + page);
  readAddress();
  try {
    beginSession(await idToken);
  } catch (error) {
    const { error_description, error: code, message } = error as ResponseBodyError;
    endSession(`Signing in failed: ${error_description ?? code ?? message}`);
  }
}

/** Also ends the session at the issuer, or the next person at this computer could sign in with one click. */
export function signOut(issuer: oauth.Issuer | null | undefined): void {
  endSession();
  const endpoint = issuer?.server.end_session_endpoint;
  if (!endpoint) return;
  // Cognito has its own name for the address to return to.
  oauth.leaveFor(endpoint, {
    client_id: issuer.client.client_id,
    post_logout_redirect_uri: oauth.returnUrl(),
    logout_uri: oauth.returnUrl(),
  });
}
