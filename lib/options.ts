import { RemovalPolicy, Token } from 'aws-cdk-lib';
import { RetentionDays } from 'aws-cdk-lib/aws-logs';
import { toConfig } from '../functions/platform/config.ts';
import { joinedIfPlaceholder, refuseOtherPlaceholders, splitNumbers } from './tokens.ts';
import type { BattleshipBackendProps } from './props.ts';

/** The props, checked and with their defaults. */
export function resolveOptions(props: BattleshipBackendProps) {
  const { identityProviders, names, rated, apiName, webGame, dashboard, events } = props;
  const memory = splitNumbers(props.memory);
  const throttle = splitNumbers(props.throttle);
  const rateLimits = splitNumbers(props.rateLimits);
  const plain = {
    identityProviders,
    names,
    rated,
    corsOrigins: joinedIfPlaceholder(props.corsOrigins),
    corsHeaders: joinedIfPlaceholder(props.corsHeaders),
    rateLimits: rateLimits.known,
    throttle: throttle.known,
    memory: memory.known,
    apiName,
    webGame,
    dashboard,
    events: events && { types: events.types },
  };
  refuseOtherPlaceholders(plain);
  const config = toConfig(plain, { whole: 'The props', strict: false, isPlaceholder: Token.isUnresolved });
  return {
    ...config,
    memory: { ...config.memory, ...memory.later },
    throttle: { ...config.throttle, ...throttle.later },
    rateLimits: { ...config.rateLimits, ...rateLimits.later },
    domain: props.domain,
    alarmTopic: props.alarmTopic,
    removalPolicy: props.removalPolicy ?? RemovalPolicy.RETAIN,
    logRetention: props.logRetention ?? RetentionDays.ONE_MONTH,
  };
}

export type Options = ReturnType<typeof resolveOptions>;
