// Reads the construct's props from CDK context: `cdk deploy -c name=value`, or cdk.json.
import { RemovalPolicy } from 'aws-cdk-lib';
import { Certificate } from 'aws-cdk-lib/aws-certificatemanager';
import { EventBus } from 'aws-cdk-lib/aws-events';
import { Key } from 'aws-cdk-lib/aws-kms';
import { RetentionDays } from 'aws-cdk-lib/aws-logs';
import { Topic } from 'aws-cdk-lib/aws-sns';
import type { Construct } from 'constructs';
import { type core, toJSONSchema } from 'zod/mini';
import type { EventType } from '../functions/contract/events.ts';
import { ROLES } from '../functions/contract/staff/schema.ts';
import { configSchema } from '../functions/platform/config.ts';
import { parseJson } from '../functions/platform/validation.ts';
import { cognitoStaff } from './cognito-staff.ts';
import type { EventOptions, Props } from './props.ts';

type Schema = core.JSONSchema.JSONSchema;

/** Each field of these groups has a context name of its own, such as `signUps` or `apiMemory`. */
const FIELD_NAMES: Partial<Record<string, (field: string) => string>> = {
  rateLimits: (field) => field,
  throttle: (field) => field,
  memory: (field) => `${field}Memory`,
};

const text = (scope: Construct, name: string): string | undefined =>
  scope.node.tryGetContext(name)?.toString().trim() || undefined;

function wholeNumber(scope: Construct, name: string): number | undefined {
  const value = text(scope, name);
  if (value && !/^\d+$/.test(value)) throw new Error(`${name} must be a whole number, not "${value}".`);
  return value ? Number(value) : undefined;
}

function oneOf<T>(scope: Construct, name: string, choices: Record<string, T>): T | undefined {
  const value = text(scope, name)?.toLowerCase();
  if (value && !Object.hasOwn(choices, value))
    throw new Error(`${name} must be one of ${Object.keys(choices).join(', ')}, not "${value}".`);
  return value ? choices[value] : undefined;
}

const flag = (scope: Construct, name: string) => oneOf(scope, name, { true: true, false: false });

const list = (scope: Construct, name: string) => text(scope, name)?.split(',');

/** Takes an object in cdk.json, or JSON text after `-c`. */
function json(scope: Construct, name: string): unknown {
  const value = scope.node.tryGetContext(name);
  return typeof value === 'string' ? parseJson(Buffer.from(value), name) : value;
}

const mapFields = ({ properties = {} }: Schema, read: (name: string, field: Schema) => unknown) =>
  Object.fromEntries(Object.entries(properties).map(([name, field]) => [name, read(name, field as Schema)]));

/** Converts a context value to the type that the schema gives its option. The construct then checks it. */
function option(scope: Construct, name: string, schema: Schema): unknown {
  if (schema.type === 'boolean') return flag(scope, name);
  if (schema.type === 'number' || schema.type === 'integer') return wholeNumber(scope, name);
  if (schema.type === 'string') return text(scope, name);
  if (schema.type === 'array' && (schema.items as Schema | undefined)?.type === 'string') return list(scope, name);
  return json(scope, name);
}

const removalPolicy = (scope: Construct) =>
  oneOf(scope, 'removalPolicy', { retain: RemovalPolicy.RETAIN, destroy: RemovalPolicy.DESTROY });

function events(scope: Construct): EventOptions<EventType> | undefined {
  const [types, busArn] = [list(scope, 'eventTypes'), text(scope, 'eventBusArn')];
  if (!(flag(scope, 'events') ?? (types || busArn))) return undefined;
  return {
    types: types?.map((type) => type.trim().toLowerCase() as EventType),
    bus: busArn ? EventBus.fromEventBusArn(scope, 'EventBus', busArn) : undefined,
  };
}

/** Takes the word `cognito`, or the prop itself. */
function staff(scope: Construct): unknown {
  const serverRole = oneOf(scope, 'staffServerRole', Object.fromEntries(ROLES.map((role) => [role, role])));
  if (text(scope, 'staff')?.toLowerCase() === 'cognito')
    return cognitoStaff(scope, 'Staff', { serverRole, removalPolicy: removalPolicy(scope) });
  if (serverRole) throw new Error('staffServerRole needs staff=cognito.');
  return text(scope, 'staff') && json(scope, 'staff');
}

/** Every option in the schema. An option's context name is its own name, except for `events` and `FIELD_NAMES`. */
function schemaProps(scope: Construct): Props {
  return mapFields(toJSONSchema(configSchema({ strict: false }), { io: 'input' }), (name, schema) => {
    if (name === 'events') return events(scope);
    if (name === 'staff') return staff(scope);
    const nameOf = FIELD_NAMES[name];
    if (!nameOf) return option(scope, name, schema);
    return mapFields(schema, (field, inner) => option(scope, nameOf(field), inner));
  });
}

export function propsFromContext(scope: Construct): Props {
  const [name, certificateArn] = [text(scope, 'domainName'), text(scope, 'certificateArn')];
  if (!name !== !certificateArn) throw new Error('domainName and certificateArn must be given together.');
  const [topicArn, keyArn] = [text(scope, 'alarmTopicArn'), text(scope, 'encryptionKeyArn')];
  const retentions = Object.values(RetentionDays).filter((days) => typeof days === 'number');
  return {
    ...schemaProps(scope),
    domain:
      name && certificateArn
        ? { name, certificate: Certificate.fromCertificateArn(scope, 'Certificate', certificateArn) }
        : undefined,
    removalPolicy: removalPolicy(scope),
    alarmTopic: topicArn ? Topic.fromTopicArn(scope, 'AlarmTopic', topicArn) : undefined,
    encryptionKey: keyArn ? Key.fromKeyArn(scope, 'EncryptionKey', keyArn) : undefined,
    logRetention: oneOf(scope, 'logRetention', Object.fromEntries(retentions.map((days) => [days, days]))),
  };
}
