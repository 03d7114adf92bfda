import { ConfiguredRetryStrategy } from '@smithy/core/retry';

export interface Timeouts {
  /** The longest pause before the second attempt. It doubles for the third. */
  readonly backoffMs: number;
  /** For one attempt at an AWS call. */
  readonly attemptMs: number;
  /** For all the AWS calls of one request. */
  readonly requestMs: number;
  /** For all the AWS calls of one sweep, or of one batch of stream records. */
  readonly sweepMs: number;
}

export const TIMEOUTS: Timeouts = { backoffMs: 100, attemptMs: 2_000, requestMs: 8_000, sweepMs: 45_000 };
export const MAX_ATTEMPTS = 3;

/**
 * Each function's timeout leaves it time to answer after its AWS calls are cut off. The sweeper's also ends before the
 * next sweep starts.
 */
export const FUNCTION_TIMEOUT_SECONDS = { request: 12, sweep: 55 } as const;

/** The settings of every AWS client. The SDK's defaults have no timeout, and change between versions. */
export const clientSettings = ({ backoffMs, attemptMs }: Timeouts) => ({
  maxAttempts: MAX_ATTEMPTS,
  retryStrategy: new ConfiguredRetryStrategy(MAX_ATTEMPTS, (retry) => Math.random() * backoffMs * 2 ** (retry - 1)),
  requestHandler: { requestTimeout: attemptMs, throwOnRequestTimeout: true },
});
