// The template with `staff`, with a customer's key, and with a domain.
import { Stack, Validations } from 'aws-cdk-lib';
import { Certificate } from 'aws-cdk-lib/aws-certificatemanager';
import { Key } from 'aws-cdk-lib/aws-kms';
import { AwsSolutionsChecks } from 'cdk-nag';
import { describe, expect, it } from 'vitest';
import { BattleshipBackend, cognitoStaff } from '../../lib/index.ts';
import { newApp, resourcesOf, synthesiseWith } from './synth.ts';

const propertiesOf = (template, type) => resourcesOf(template, type).map(([, properties]) => properties);

describe('with cognitoStaff', () => {
  const { template: plain } = synthesiseWith(() => ({}));
  const app = newApp();
  const stack = new Stack(app, 'Game');
  new BattleshipBackend(stack, 'Backend', { staff: cognitoStaff(stack, 'Staff', { serverRole: 'admin' }) });
  Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
  const { template } = app.synth().getStackByName('Game');

  it('no role, function or route of the players changes', () => {
    expect(JSON.stringify(plain)).not.toMatch(/staff/i);
    for (const [id, resource] of Object.entries(plain.Resources))
      if (/^AWS::(IAM|Lambda|ApiGatewayV2)::/.test(resource.Type)) expect(template.Resources[id], id).toEqual(resource);
  });

  it('nobody can sign up, and the console returns to the staff origin alone', () => {
    expect(propertiesOf(template, 'Cognito::UserPool')).toMatchObject([
      { AdminCreateUserConfig: { AllowAdminCreateUserOnly: true }, MfaConfiguration: 'ON' },
    ]);
    const [staffApi] = resourcesOf(template, 'ApiGatewayV2::Api').find(([id]) => id.includes('Staff'));
    expect(propertiesOf(template, 'Cognito::UserPoolClient')).toMatchObject([
      {
        AllowedOAuthFlows: ['code'],
        CallbackURLs: [{ 'Fn::Join': ['', [{ 'Fn::GetAtt': [staffApi, 'ApiEndpoint'] }, '/']] }],
      },
      { AllowedOAuthFlows: ['client_credentials'], GenerateSecret: true },
    ]);
  });
});

it('refuses an issuer and audience that players sign in with too', () => {
  const provider = { issuer: 'https://id.example', audiences: ['game'] };
  expect(() => synthesiseWith(() => ({ staff: provider, identityProviders: { acme: provider } }))).toThrow(
    /staff.*acme/,
  );
});

it('encryptionKey encrypts all that is stored, and each role that reads a table may decrypt it', () => {
  const staff = { issuer: 'https://id.example', audiences: ['staff'] };
  const { template } = synthesiseWith((stack) => ({ encryptionKey: new Key(stack, 'Key'), events: {}, staff }));
  const [[keyId, key]] = resourcesOf(template, 'KMS::Key');
  for (const type of ['DynamoDB::Table', 'Logs::LogGroup', 'S3::Bucket', 'Events::EventBus', 'Lambda::Function']) {
    expect(propertiesOf(template, type), type).not.toEqual([]);
    for (const properties of propertiesOf(template, type)) expect(JSON.stringify(properties), type).toContain(keyId);
  }
  const policies = propertiesOf(template, 'IAM::Policy').map(({ PolicyDocument }) => PolicyDocument.Statement);
  const readers = policies.filter((statements) => JSON.stringify(statements).includes('dynamodb:GetItem'));
  expect(readers).toHaveLength(5);
  for (const statements of readers)
    expect(statements).toContainEqual(
      expect.objectContaining({ Action: 'kms:Decrypt', Resource: { 'Fn::GetAtt': [keyId, 'Arn'] } }),
    );
  for (const service of ['logs.', 'events.']) expect(JSON.stringify(key.KeyPolicy)).toContain(service);
});

it('a domain gives both parts of a Route 53 alias', () => {
  const stack = new Stack(newApp(), 'Game');
  const certificate = Certificate.fromCertificateArn(stack, 'Tls', 'arn:aws:acm:us-east-1:111122223333:certificate/a');
  const backend = new BattleshipBackend(stack, 'Backend', { domain: { name: 'play.example.com', certificate } });
  const attributes = [backend.domainTarget, backend.domainHostedZoneId].map((it) => stack.resolve(it)['Fn::GetAtt'][1]);
  expect(attributes).toEqual(['RegionalDomainName', 'RegionalHostedZoneId']);
});
