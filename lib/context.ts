import { RemovalPolicy } from 'aws-cdk-lib';
import { Certificate } from 'aws-cdk-lib/aws-certificatemanager';
import { EventBus } from 'aws-cdk-lib/aws-events';
import { RetentionDays } from 'aws-cdk-lib/aws-logs';
import { Topic } from 'aws-cdk-lib/aws-sns';
import type { Construct } from 'constructs';
import type { EventType } from '../functions/contract/events.ts';
import { parseJson } from '../functions/platform/validation.ts';
import { ACCESS } from './access.ts';
import type { BattleshipBackendProps } from './props.ts';

/** The construct's props, from `cdk deploy -c name=value` or cdk.json. */
export function propsFromContext(scope: Construct): BattleshipBackendProps {
  const text = (name: string): string | undefined => scope.node.tryGetContext(name)?.toString().trim() || undefined;

  function whole(name: string): number | undefined {
    const value = text(name);
    if (value && !/^\d+$/.test(value)) throw new Error(`${name} must be a whole number, not "${value}".`);
    return value ? Number(value) : undefined;
  }

  function oneOf<T>(name: string, choices: Record<string, T>): T | undefined {
    const value = text(name)?.toLowerCase();
    if (value && !Object.hasOwn(choices, value))
      throw new Error(`${name} must be one of ${Object.keys(choices).join(', ')}, not "${value}".`);
    return value ? choices[value] : undefined;
  }

  /** An object in cdk.json, or JSON text after `-c`. The construct checks what is in it. */
  function object<T>(name: string): T | undefined {
    const value = scope.node.tryGetContext(name);
    return typeof value === 'string' ? (parseJson(Buffer.from(value), name) as T) : value;
  }

  const flag = (name: string) => oneOf(name, { true: true, false: false });
  const retentions = Object.values(RetentionDays).filter((days) => typeof days === 'number');
  const [name, certificateArn, topicArn] = [text('domainName'), text('certificateArn'), text('alarmTopicArn')];
  if (!name !== !certificateArn) throw new Error('domainName and certificateArn must be given together.');

  const list = (name: string) => text(name)?.split(',');
  const [types, busArn] = [list('eventTypes'), text('eventBusArn')];
  const events = {
    types: types?.map((type) => type.trim().toLowerCase() as EventType),
    bus: busArn ? EventBus.fromEventBusArn(scope, 'EventBus', busArn) : undefined,
  };

  return {
    events: (flag('events') ?? (types || busArn)) ? events : undefined,
    identityProviders: object('identityProviders'),
    names: object('names'),
    rated: object('rated'),
    apiName: text('apiName'),
    memory: Object.fromEntries(Object.keys(ACCESS).map((name) => [name, whole(`${name}Memory`)])),
    corsHeaders: list('corsHeaders'),
    corsOrigins: list('corsOrigins'),
    domain:
      name && certificateArn
        ? { name, certificate: Certificate.fromCertificateArn(scope, 'Certificate', certificateArn) }
        : undefined,
    throttle: { rateLimit: whole('rateLimit'), burstLimit: whole('burstLimit') },
    rateLimits: {
      signUps: whole('signUps'),
      newGames: whole('newGames'),
      inviteGuesses: whole('inviteGuesses'),
      socketTickets: whole('socketTickets'),
      readUnits: whole('readUnits'),
      signIns: whole('signIns'),
      reports: whole('reports'),
      changes: whole('changes'),
      liveDuels: whole('liveDuels'),
    },
    removalPolicy: oneOf('removalPolicy', { retain: RemovalPolicy.RETAIN, destroy: RemovalPolicy.DESTROY }),
    alarmTopic: topicArn ? Topic.fromTopicArn(scope, 'AlarmTopic', topicArn) : undefined,
    webGame: flag('webGame'),
    dashboard: flag('dashboard'),
    logRetention: oneOf('logRetention', Object.fromEntries(retentions.map((days) => [days, days]))),
  };
}
