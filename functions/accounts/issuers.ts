// What is known about particular issuers of ID tokens.
import type { JWTPayload } from 'jose';

const ALSO_CALLED: Record<string, string[]> = {
  'https://accounts.google.com': ['accounts.google.com'],
  'https://appleid.apple.com': ['https://account.apple.com'],
};

/** These issuers trade a code for tokens only with a client's secret, which a page cannot hold. */
const RESPONSE_TYPES: Record<string, string> = {
  'https://accounts.google.com': 'id_token',
  'https://appleid.apple.com': 'code id_token',
};

/** The `response_type` with which a page gets an ID token from this issuer. */
export const responseTypeOf = (issuer: string): string => RESPONSE_TYPES[issuer] ?? 'code';

const COGNITO = /^https:\/\/(issuer-)?cognito-idp\./;

export const isCognito = (issuer: string): boolean => COGNITO.test(issuer);

/** Where an issuer may publish its keys. A Cognito pool has an original and an updated issuer, and its owner can switch. */
export const addressesOf = (issuer: string): string[] =>
  isCognito(issuer)
    ? ['https://cognito-idp.', 'https://issuer-cognito-idp.'].map((start) => issuer.replace(COGNITO, start))
    : [issuer];

/** Every value of `iss` that the issuer is known to put in its tokens. */
export const spellingsOf = (issuer: string): string[] => [...addressesOf(issuer), ...(ALSO_CALLED[issuer] ?? [])];

/** Firebase makes an anonymous user for anyone who asks, so such a user says nothing about the person. */
export const isAnonymousUser = ({ firebase }: JWTPayload): boolean => Object(firebase).sign_in_provider === 'anonymous';
