import { RemovalPolicy, Token } from 'aws-cdk-lib';
import { RetentionDays } from 'aws-cdk-lib/aws-logs';
import { DEFAULT_RATE_LIMITS } from '../functions/contract/limits.ts';
import type { BattleshipBackendProps } from './props.ts';

const DEFAULT_THROTTLE = { rateLimit: 500, burstLimit: 1_000 };

function wholeNumbers<T extends object>(group: string, defaults: T, given: Partial<T> = {}, least: number): T {
  const entries = Object.entries(defaults).map(([name, fallback]) => {
    const value = given[name as keyof T] ?? fallback;
    if (Number.isInteger(value) && value >= least) return [name, value];
    throw new Error(`${group}.${name} must be a whole number of at least ${least}, not ${value}.`);
  });
  return Object.fromEntries(entries);
}

/** Browsers send an origin in lower case and with no path, and it is compared as text. */
function toOrigin(text: string): string {
  if (text === '*' || Token.isUnresolved(text)) return text;
  const [, origin] = /^([a-z][\w+.-]*:\/\/[^\s/,*]+)\/?$/.exec(text.trim().toLowerCase()) ?? [];
  if (!origin) throw new Error(`corsOrigins has "${text}", which is not an origin such as https://example.com.`);
  return origin;
}

/** The props, checked and with their defaults. */
export function resolveOptions(props: BattleshipBackendProps) {
  return {
    ...props,
    corsOrigins: (props.corsOrigins ?? ['*']).map(toOrigin),
    // A throttle of 0 would refuse every request.
    throttle: wholeNumbers('throttle', DEFAULT_THROTTLE, props.throttle, 1),
    rateLimits: wholeNumbers('rateLimits', DEFAULT_RATE_LIMITS, props.rateLimits, 0),
    removalPolicy: props.removalPolicy ?? RemovalPolicy.RETAIN,
    webGame: props.webGame ?? true,
    dashboard: props.dashboard ?? true,
    logRetention: props.logRetention ?? RetentionDays.ONE_MONTH,
  };
}

export type Options = ReturnType<typeof resolveOptions>;
