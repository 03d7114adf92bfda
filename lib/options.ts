import { RemovalPolicy, Token } from 'aws-cdk-lib';
import { RetentionDays } from 'aws-cdk-lib/aws-logs';
import { toConfig } from '../functions/platform/config.ts';
import type { BattleshipBackendProps } from './props.ts';

/** The props, checked and with their defaults. */
export function resolveOptions(props: BattleshipBackendProps) {
  const { corsOrigins, corsHeaders, rateLimits, throttle, memory, apiName, webGame, dashboard, events } = props;
  const { identityProviders, names, rated } = props;
  const plain = {
    identityProviders,
    names,
    rated,
    corsOrigins,
    corsHeaders,
    rateLimits,
    throttle,
    memory,
    apiName,
    webGame,
    dashboard,
  };
  const checking = { whole: 'The props', strict: false, isPlaceholder: Token.isUnresolved };
  return {
    ...toConfig({ ...plain, events: events && { types: events.types } }, checking),
    domain: props.domain,
    alarmTopic: props.alarmTopic,
    removalPolicy: props.removalPolicy ?? RemovalPolicy.RETAIN,
    logRetention: props.logRetention ?? RetentionDays.ONE_MONTH,
  };
}

export type Options = ReturnType<typeof resolveOptions>;
