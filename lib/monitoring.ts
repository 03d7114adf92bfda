import { Duration } from 'aws-cdk-lib';
import type { HttpApi } from 'aws-cdk-lib/aws-apigatewayv2';
import * as cloudwatch from 'aws-cdk-lib/aws-cloudwatch';
import { SnsAction } from 'aws-cdk-lib/aws-cloudwatch-actions';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import { METRIC_DIMENSION, METRIC_NAMESPACE, type MetricName } from '../functions/app/metrics.ts';
import { indexesOf, TABLE_NAMES } from '../functions/platform/storage/tables.ts';
import type { Options } from './options.ts';
import type { Tables } from './tables.ts';

const CAPACITY = ['ConsumedReadCapacityUnits', 'ConsumedWriteCapacityUnits'];
const period = Duration.minutes(5);

export interface MonitoringProps {
  readonly api: HttpApi;
  readonly functions: Readonly<Record<string, IFunction> & { follower: IFunction }>;
  readonly tables: Tables;
  readonly metricScope: string;
  readonly options: Options;
}

function sumOf(label: string, metrics: readonly cloudwatch.IMetric[]): cloudwatch.IMetric {
  const usingMetrics = Object.fromEntries(metrics.map((metric, index) => [`m${index}`, metric]));
  return new cloudwatch.MathExpression({
    label,
    expression: `SUM([${Object.keys(usingMetrics)}])`,
    usingMetrics,
    period,
  });
}

/** The alarms and the dashboard. docs/reference/operations.md says what to do at each alarm. */
export class Monitoring extends Construct {
  constructor(scope: Construct, id: string, { api, functions, tables, metricScope, options }: MonitoringProps) {
    super(scope, id);
    const logged = (metricName: MetricName, statistic: string) =>
      new cloudwatch.Metric({
        namespace: METRIC_NAMESPACE,
        metricName,
        dimensionsMap: { [METRIC_DIMENSION]: metricScope },
        statistic,
        period,
      });
    const forTables = (...names: string[]) =>
      Object.values(tables).flatMap((table) => names.map((name) => table.metric(name, { statistic: 'Sum', period })));
    // A table's own metrics leave out its indexes.
    const forIndexes = (...names: string[]) =>
      TABLE_NAMES.flatMap((table) =>
        Object.keys(indexesOf(table)).flatMap((GlobalSecondaryIndexName) => {
          const dimensionsMap = { TableName: tables[table].tableName, GlobalSecondaryIndexName };
          return names.map((name) => tables[table].metric(name, { statistic: 'Sum', period, dimensionsMap }));
        }),
      );

    const watches = {
      ServerErrors: {
        about: 'API answers with a 5xx status',
        threshold: 5,
        metric: api.metricServerError({ statistic: 'Sum', period }),
      },
      FunctionErrors: {
        about: 'Functions that crashed or timed out',
        threshold: 1,
        metric: sumOf(
          'Errors',
          Object.values(functions).map((handler) => handler.metricErrors()),
        ),
      },
      FunctionThrottles: {
        about: 'Invocations that Lambda refused',
        threshold: 1,
        metric: sumOf(
          'Throttles',
          Object.values(functions).map((handler) => handler.metricThrottles()),
        ),
      },
      TableThrottles: {
        about: 'Reads and writes that DynamoDB refused',
        threshold: 10,
        metric: sumOf('Throttles', forTables('ReadThrottleEvents', 'WriteThrottleEvents')),
      },
      // Apart, since an alarm takes ten metrics at most.
      IndexThrottles: {
        about: 'Reads and writes that an index refused',
        threshold: 10,
        metric: sumOf('Throttles', forIndexes('ReadThrottleEvents', 'WriteThrottleEvents')),
      },
      FollowerAge: {
        about: 'Milliseconds that the follower is behind',
        threshold: 120_000,
        metric: functions.follower.metric('IteratorAge', { statistic: 'Maximum', period }),
      },
      FollowerFailures: {
        about: 'Stream records that the follower could not handle',
        threshold: 1,
        metric: logged('FollowerFailures', 'Sum'),
      },
      SweepFailures: {
        about: 'Items that the sweeper could not finish',
        threshold: 3,
        metric: logged('SweepFailures', 'Sum'),
      },
      OwedScoreAge: {
        about: 'Seconds that a score has waited to be posted',
        threshold: 300,
        metric: logged('OwedScoreAge', 'Maximum'),
      },
    };

    const alarms = Object.entries(watches).map(([name, { about, threshold, metric }]) => {
      // The sweeper reports an age every minute, so silence means that it has stopped.
      const isHeartbeat = name === 'OwedScoreAge';
      const alarm = new cloudwatch.Alarm(this, name, {
        alarmDescription: about,
        metric,
        threshold,
        evaluationPeriods: isHeartbeat ? 2 : 1,
        treatMissingData: isHeartbeat
          ? cloudwatch.TreatMissingData.BREACHING
          : cloudwatch.TreatMissingData.NOT_BREACHING,
      });
      if (options.alarmTopic) {
        alarm.addAlarmAction(new SnsAction(options.alarmTopic));
        alarm.addOkAction(new SnsAction(options.alarmTopic));
      }
      return new cloudwatch.AlarmWidget({ title: about, alarm, width: 8 });
    });

    if (!options.config.dashboard) return;
    const graph = (title: string, left: cloudwatch.IMetric[]) => new cloudwatch.GraphWidget({ title, left, width: 8 });
    const traffic = [
      graph('Requests, and 4xx answers', [
        api.metricCount({ statistic: 'Sum' }),
        api.metricClientError({ statistic: 'Sum' }),
      ]),
      graph(
        'Latency',
        ['p50', 'p99'].map((statistic) => api.metricLatency({ statistic, label: statistic })),
      ),
      graph('Capacity units', [...forTables(...CAPACITY), ...forIndexes(...CAPACITY)]),
    ];
    new cloudwatch.Dashboard(this, 'Dashboard', { widgets: [traffic, alarms] });
  }
}
