import { Annotations, ArnFormat, Stack } from 'aws-cdk-lib';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import type { IKey } from 'aws-cdk-lib/aws-kms';
import { LogGroup } from 'aws-cdk-lib/aws-logs';
import type { Construct } from 'constructs';
import type { Options } from './options.ts';

export function createLogGroup(scope: Construct, id: string, options: Options, logGroupName?: string): LogGroup {
  const { logRetention: retention, removalPolicy, encryptionKey } = options;
  return new LogGroup(scope, id, { logGroupName, retention, removalPolicy, ...(encryptionKey && { encryptionKey }) });
}

/** CloudWatch Logs uses a key in its own name, so only the key's policy can allow that. The CDK does not add it. */
export function letLogsUseKey(scope: Construct, key: IKey): void {
  const stack = Stack.of(scope);
  // Naming each group would make the key depend on groups that depend on the key.
  const groups = stack.formatArn({
    service: 'logs',
    resource: 'log-group',
    resourceName: '*',
    arnFormat: ArnFormat.COLON_RESOURCE_NAME,
  });
  const { statementAdded } = key.addToResourcePolicy(
    new PolicyStatement({
      principals: [new ServicePrincipal(`logs.${stack.region}.amazonaws.com`)],
      actions: ['kms:Encrypt', 'kms:Decrypt', 'kms:ReEncrypt*', 'kms:GenerateDataKey*', 'kms:Describe*'],
      resources: ['*'],
      conditions: { ArnLike: { 'kms:EncryptionContext:aws:logs:arn': groups } },
    }),
  );
  if (statementAdded) return;
  Annotations.of(scope).addWarningV2(
    'battleship:importedKey',
    "encryptionKey is imported, so its policy cannot be changed from here. It must already let this account's roles, " +
      'CloudWatch Logs and, with events, EventBridge use the key.',
  );
}
