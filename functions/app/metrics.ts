export const METRIC_NAMESPACE = 'Battleship';
export const METRIC_DIMENSION = 'Backend';

const METRIC_UNITS = { OwedScoreAge: 'Seconds', SweepFailures: 'Count', FollowerFailures: 'Count' } as const;
export type MetricName = keyof typeof METRIC_UNITS;

/** Log fields in CloudWatch's embedded metric format, which needs no API call and no grant. */
export function embedMetrics(metrics: Partial<Record<MetricName, number>>, backend: string, now: number) {
  const Metrics = (Object.keys(metrics) as MetricName[]).map((Name) => ({ Name, Unit: METRIC_UNITS[Name] }));
  return {
    _aws: {
      Timestamp: now,
      CloudWatchMetrics: [{ Namespace: METRIC_NAMESPACE, Dimensions: [[METRIC_DIMENSION]], Metrics }],
    },
    [METRIC_DIMENSION]: backend,
    ...metrics,
  };
}
