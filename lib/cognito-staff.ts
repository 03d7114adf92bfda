import { Aws, CfnOutput, Duration, Fn, Lazy, type RemovalPolicy } from 'aws-cdk-lib';
import * as cognito from 'aws-cdk-lib/aws-cognito';
import { Construct } from 'constructs';
import { ROLES, type Role } from '../functions/contract/staff/schema.ts';
import { acceptFinding } from './accept-finding.ts';
import type { StaffOptions } from './props.ts';
import { cognitoProvider } from './providers.ts';

export interface CognitoStaffOptions {
  /** Adds an app client with a secret, with which your own server gets tokens of this role. Default: none. */
  readonly serverRole?: Role | undefined;
  /** For the user pool. Default: RETAIN. */
  readonly removalPolicy?: RemovalPolicy | undefined;
}

export interface CognitoStaff extends StaffOptions {
  readonly userPool: cognito.UserPool;
}

/** Every way of signing in but OAuth is off. */
const OAUTH_ONLY = { userPassword: false, userSrp: false, custom: false, adminUserPassword: false };

function createPool(scope: Construct, removalPolicy: RemovalPolicy | undefined): cognito.UserPool {
  const pool = new cognito.UserPool(scope, 'Pool', {
    selfSignUpEnabled: false,
    signInAliases: { email: true },
    signInCaseSensitive: false,
    accountRecovery: cognito.AccountRecovery.EMAIL_ONLY,
    // A member of staff can read and change any player, so a password alone is not enough.
    mfa: cognito.Mfa.REQUIRED,
    mfaSecondFactor: { otp: true, sms: false },
    passwordPolicy: {
      minLength: 12,
      requireLowercase: true,
      requireUppercase: true,
      requireDigits: true,
      requireSymbols: true,
    },
    removalPolicy,
  });
  for (const rule of ['COG3', 'COG8'])
    acceptFinding(
      pool,
      rule,
      'Threat protection needs a dearer plan. Nobody can sign up, and everyone has a second factor.',
    );
  for (const role of ROLES) pool.addGroup(role, { groupName: role });
  return pool;
}

function addServerClient(pool: cognito.UserPool, role: Role): cognito.UserPoolClient {
  const scope = new cognito.ResourceServerScope({ scopeName: role, scopeDescription: `The role ${role}` });
  const api = pool.addResourceServer('Api', { identifier: 'battleship', scopes: [scope] });
  return pool.addClient('Server', {
    generateSecret: true,
    authFlows: OAUTH_ONLY,
    oAuth: { flows: { clientCredentials: true }, scopes: [cognito.OAuthScope.resourceServer(api, scope)] },
  });
}

/** Makes a user pool for staff, with a group for each role and no self sign-up. Pass the result as the `staff` prop. */
export function cognitoStaff(scope: Construct, id: string, options: CognitoStaffOptions = {}): CognitoStaff {
  const parent = new Construct(scope, id);
  const userPool = createPool(parent, options.removalPolicy);
  // A prefix must be unique among all accounts in the region, as the UUID in a stack's id is.
  const domainPrefix = `staff-${Fn.select(2, Fn.split('/', Aws.STACK_ID))}-${parent.node.addr.slice(-8)}`;
  const domain = userPool.addDomain('Domain', { cognitoDomain: { domainPrefix } });

  // The backend is made after the pool, and only then is the console's address known.
  const consoleUrls: string[] = [];
  function produce(): string[] {
    if (consoleUrls.length > 0) return consoleUrls;
    throw new Error(
      `The result of cognitoStaff(scope, ${JSON.stringify(id)}) must be given to a backend as its staff prop.`,
    );
  }
  const urls = Lazy.list({ produce });
  const consoleClient = userPool.addClient('Console', {
    authFlows: OAUTH_ONLY,
    preventUserExistenceErrors: true,
    // The server API checks a token without asking Cognito, so a person who is removed keeps their role this long at most.
    idTokenValidity: Duration.hours(1),
    accessTokenValidity: Duration.hours(1),
    oAuth: {
      flows: { authorizationCodeGrant: true },
      scopes: [cognito.OAuthScope.OPENID, cognito.OAuthScope.EMAIL],
      callbackUrls: urls,
      logoutUrls: urls,
    },
  });
  const serverClient = options.serverRole && addServerClient(userPool, options.serverRole);

  const output = (name: string, value: string, description: string) =>
    new CfnOutput(scope, `${id}${name}`, { value, description });
  output('UserPoolId', userPool.userPoolId, 'Where to add staff');
  if (serverClient) {
    output('ServerClientId', serverClient.userPoolClientId, "Your server's OAuth client");
    output('TokenUrl', `${domain.baseUrl()}/oauth2/token`, 'Where your server gets its tokens');
  }
  return {
    ...cognitoProvider(userPool, consoleClient, ...(serverClient ? [serverClient] : [])),
    rolesClaim: 'cognito:groups',
    clientId: consoleClient.userPoolClientId,
    onStaffUrl: (url) => void consoleUrls.push(`${url}/`),
    userPool,
  };
}
