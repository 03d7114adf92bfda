// Entries for the `identityProviders` prop.
import type { IUserPool, IUserPoolClient } from 'aws-cdk-lib/aws-cognito';
import type { IdentityProvider } from './props.ts';

/** Takes the ID tokens that these app clients of the pool are given, whether the pool has the original or the updated issuer. */
export function cognitoProvider(pool: IUserPool, ...clients: readonly IUserPoolClient[]): IdentityProvider {
  const issuer = `https://cognito-idp.${pool.env.region}.${pool.stack.urlSuffix}/${pool.userPoolId}`;
  return { issuer, audiences: clients.map(({ userPoolClientId }) => userPoolClientId) };
}

/** All Firebase projects share their keys, so the audience is what keeps other projects' users out. */
export const firebaseProvider = (projectId: string): IdentityProvider => ({
  issuer: `https://securetoken.google.com/${projectId}`,
  audiences: [projectId],
});

/** Give each app's bundle id, and each web site's Services ID. */
export const appleProvider = (...audiences: readonly string[]): IdentityProvider => ({
  issuer: 'https://appleid.apple.com',
  audiences,
});

/** Give the OAuth client id of each platform. */
export const googleProvider = (...audiences: readonly string[]): IdentityProvider => ({
  issuer: 'https://accounts.google.com',
  audiences,
});
