import { RemovalPolicy } from 'aws-cdk-lib';
import { RetentionDays } from 'aws-cdk-lib/aws-logs';
import { type Config, configSchema, toConfig } from '../functions/platform/config.ts';
import type { Props, StaffOptions } from './props.ts';
import { isToken, refuseUnusableTokens } from './tokens.ts';

/** The props that are not CDK objects. */
type PlainProps = Omit<
  Props,
  'domain' | 'alarmTopic' | 'encryptionKey' | 'removalPolicy' | 'logRetention' | 'events' | 'staff'
> & {
  readonly events?: Omit<NonNullable<Props['events']>, 'bus'>;
  readonly staff?: Omit<StaffOptions, 'onStaffUrl'>;
};

/** A type with every field required and writable, at any depth, so that two types can be compared field by field. */
type AllFields<T> = T extends object ? { -readonly [Key in keyof T]-?: AllFields<NonNullable<T[Key]>> } : T;
type MustHave<Actual extends Expected, Expected> = Actual;

/** Fails to compile, and names the field, when the props have an option that the schema lacks, or the reverse. */
type CheckedProps = MustHave<AllFields<Config>, AllFields<PlainProps>> &
  MustHave<AllFields<PlainProps>, AllFields<Config>>;

/** The props that the schema knows. The others may be anything, because props can share an object with other settings. */
function plainPropsOf(props: Props): object {
  const names = Object.keys(configSchema({ strict: false }).shape) as (keyof CheckedProps)[];
  const { events, staff } = props;
  return {
    ...Object.fromEntries(names.map((name) => [name, props[name]])),
    events: events && { ...events, bus: undefined },
    staff: staff && { ...staff, onStaffUrl: undefined, userPool: undefined },
  };
}

/** The props, checked and with their defaults. */
export function resolveOptions(props: Props) {
  const plain = plainPropsOf(props);
  refuseUnusableTokens(plain);
  return {
    config: toConfig(plain, { whole: 'The props', strict: false, isToken }),
    domain: props.domain,
    alarmTopic: props.alarmTopic,
    encryptionKey: props.encryptionKey,
    removalPolicy: props.removalPolicy ?? RemovalPolicy.RETAIN,
    logRetention: props.logRetention ?? RetentionDays.ONE_MONTH,
  };
}

export type Options = ReturnType<typeof resolveOptions>;
