import type { RemovalPolicy } from 'aws-cdk-lib';
import type { ICertificate } from 'aws-cdk-lib/aws-certificatemanager';
import type { RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { ITopic } from 'aws-cdk-lib/aws-sns';
import type { RateLimits } from '../functions/contract/limits.ts';

export interface Throttle {
  /** Requests a second, from all callers together. */
  readonly rateLimit: number;
  readonly burstLimit: number;
}

export interface CustomDomain {
  readonly name: string;
  /** In the stack's region. */
  readonly certificate: ICertificate;
}

export interface BattleshipBackendProps {
  /** Origins whose pages may call the API, such as `https://example.com`. Default: any. */
  readonly corsOrigins?: readonly string[] | undefined;
  /** Serves the API and the web game under your own name. Point its DNS at `domainTarget`. */
  readonly domain?: CustomDomain | undefined;
  /** Applies to the HTTP API and the WebSocket API, each on its own. Default: 500 a second, in bursts of 1,000. */
  readonly throttle?: Partial<Throttle> | undefined;
  /** Hourly limits for each address or player. 0 turns one off. */
  readonly rateLimits?: Partial<RateLimits> | undefined;
  /** For the tables and the logs. Anything but DESTROY also protects the tables from deletion. Default: RETAIN. */
  readonly removalPolicy?: RemovalPolicy | undefined;
  /** Hears when an alarm starts and ends. It must not be encrypted with the AWS-managed SNS key. */
  readonly alarmTopic?: ITopic | undefined;
  /** Serves the web game at `/`. Default: true. */
  readonly webGame?: boolean | undefined;
  /** Creates a CloudWatch dashboard. Default: true. */
  readonly dashboard?: boolean | undefined;
  /** Default: one month. */
  readonly logRetention?: RetentionDays | undefined;
}
