import { Validations } from 'aws-cdk-lib';
import type { Construct } from 'constructs';

/** Records why one of cdk-nag's AWS Solutions rules does not apply, for teams that run them on their whole app. */
export function acceptFinding(scope: Construct, rule: string, reason: string): void {
  Validations.of(scope).acknowledge({ id: `AwsSolutions::AwsSolutions-${rule}`, reason });
}
