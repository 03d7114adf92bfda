// The bus, the certificate, the key and the alarms' topic work only in the stack's own region. Nothing else tells a deployer so: with
// a bus elsewhere, the deployment succeeds and no event arrives.
import { Arn, ArnFormat, Aws, CfnRule, Fn, type IResource, Stack, Token } from 'aws-cdk-lib';
import type { Construct } from 'constructs';
import type { Props } from './props.ts';

/** An imported certificate takes its `env` from the importing stack, so the ARN is the better witness. */
const regionOf = (resource: IResource, arn: string): string =>
  (!Token.isUnresolved(arn) && Arn.split(arn, ArnFormat.NO_RESOURCE_NAME).region) || resource.env.region;

/** Each prop that names a resource whose region is known at synthesis. */
function regionsIn({ events, domain, alarmTopic, encryptionKey }: Props): { prop: string; region: string }[] {
  const regions = {
    'events.bus': events?.bus && regionOf(events.bus, events.bus.eventBusArn),
    'domain.certificate': domain && regionOf(domain.certificate, domain.certificate.certificateArn),
    alarmTopic: alarmTopic && regionOf(alarmTopic, alarmTopic.topicArn),
    encryptionKey: encryptionKey && regionOf(encryptionKey, encryptionKey.keyArn),
  };
  return Object.entries(regions).flatMap(([prop, region]) =>
    region && !Token.isUnresolved(region) ? { prop, region } : [],
  );
}

export function refuseOtherRegions(props: Props, stackRegion: string): void {
  const other = regionsIn(props).find(({ region }) => region !== stackRegion);
  if (other)
    throw new Error(`${other.prop} is in ${other.region}, and must be in this stack's region, ${stackRegion}.`);
}

/** Checks now if the stack names its region. Otherwise CloudFormation checks, before it changes anything. */
export function requireSameRegion(scope: Construct, props: Props): void {
  const stackRegion = Stack.of(scope).region;
  if (!Token.isUnresolved(stackRegion)) {
    refuseOtherRegions(props, stackRegion);
    return;
  }
  const assertions = regionsIn(props).map(({ prop, region }) => ({
    assert: Fn.conditionEquals(Aws.REGION, region),
    assertDescription: `${prop} is in ${region}, and must be in this stack's region.`,
  }));
  if (assertions.length > 0) new CfnRule(scope, 'SameRegion', { assertions });
}

/** The region that the CDK CLI would deploy to. With no credentials and no region set, the CLI's value is only a guess. */
export function regionOfCli(): string | undefined {
  const { env } = process;
  return env.CDK_DEFAULT_ACCOUNT || env.AWS_REGION || env.AWS_DEFAULT_REGION ? env.CDK_DEFAULT_REGION : undefined;
}
