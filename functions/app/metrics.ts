export const METRIC_NAMESPACE = 'Battleship';
export const METRIC_DIMENSION = 'Backend';

export const METRIC_UNITS = { OwedScoreAge: 'Seconds', SweepFailures: 'Count' } as const;
export type Metrics = Record<keyof typeof METRIC_UNITS, number>;

/** Log fields in CloudWatch's embedded metric format, which needs no API call and no grant. */
export function embedMetrics(metrics: Metrics, backend: string, now: number) {
  const Metrics = Object.entries(METRIC_UNITS).map(([Name, Unit]) => ({ Name, Unit }));
  return {
    _aws: {
      Timestamp: now,
      CloudWatchMetrics: [{ Namespace: METRIC_NAMESPACE, Dimensions: [[METRIC_DIMENSION]], Metrics }],
    },
    [METRIC_DIMENSION]: backend,
    ...metrics,
  };
}
