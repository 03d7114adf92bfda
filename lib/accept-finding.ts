import { Stack, Validations } from 'aws-cdk-lib';
import type { Construct } from 'constructs';

/** Records why one of cdk-nag's AWS Solutions rules does not apply, for teams that run them on their whole app. */
export function acceptFinding(scope: Construct, rule: string, reason: string): void {
  Validations.of(scope).acknowledge({ id: `AwsSolutions-${rule}`, reason });
}

/** A wildcard is accepted by its exact ARN, which cdk-nag spells with each reference in angle brackets. */
export function acceptWildcard(scope: Construct, arn: string, reason: string): void {
  const parts: (string | { Ref: string })[] = Stack.of(scope).resolve(arn)['Fn::Join'][1];
  const spelled = parts.map((part) => (typeof part === 'string' ? part : `<${part.Ref}>`)).join('');
  acceptFinding(scope, `IAM5[Resource::${spelled}]`, reason);
}
