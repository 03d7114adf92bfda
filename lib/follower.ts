import { Duration, Stack } from 'aws-cdk-lib';
import type { Table } from 'aws-cdk-lib/aws-dynamodb';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import { EventSourceMapping, FilterCriteria, type IFunction, StartingPosition } from 'aws-cdk-lib/aws-lambda';
import { BlockPublicAccess, Bucket } from 'aws-cdk-lib/aws-s3';
import { Construct } from 'constructs';
import type { StreamFilter } from '../functions/app/stream-filters.ts';
import { acceptFinding } from './accept-finding.ts';
import type { Options } from './options.ts';

export interface FollowerProps {
  readonly handler: IFunction;
  readonly streams: readonly { name: string; table: Table; filters: readonly StreamFilter[] }[];
  readonly options: Options;
}

/** Feeds the tables' streams to the follower function, and keeps the records that it cannot handle. */
export class Follower extends Construct {
  /** A queue would get only a pointer into the stream, which forgets after a day. A bucket gets the records. */
  readonly failedRecords: Bucket;

  constructor(scope: Construct, id: string, { handler, streams, options }: FollowerProps) {
    super(scope, id);
    const bucket = new Bucket(this, 'FailedRecords', {
      blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
      enforceSSL: true,
      ...(options.encryptionKey && { encryptionKey: options.encryptionKey }),
      // A record holds a whole item, so it must not outlast a deleted player for long.
      lifecycleRules: [{ expiration: Duration.days(30) }],
      removalPolicy: options.removalPolicy,
    });
    acceptFinding(bucket, 'S1', 'Only Lambda writes here, and access logs would need a second bucket.');
    this.failedRecords = bucket;

    const allow = (actions: string[], resources: string[], conditions?: Record<string, unknown>) =>
      handler.addToRolePolicy(new PolicyStatement({ actions, resources, conditions }));
    const ownAccount = { StringEquals: { 's3:ResourceAccount': Stack.of(this).account } };
    allow(['s3:ListBucket'], [bucket.bucketArn], ownAccount);
    allow(['s3:PutObject'], [bucket.arnForObjects('*')], ownAccount);
    allow(['dynamodb:ListStreams'], ['*']);
    // Writing to the bucket needs these, and so may publishing to a bus with the same key.
    if (bucket.encryptionKey) allow(['kms:GenerateDataKey', 'kms:Decrypt'], [bucket.encryptionKey.keyArn]);
    const [bucketId] = Stack.of(this).resolve(bucket.bucketArn)['Fn::GetAtt'];
    acceptFinding(handler.role!, `IAM5[Resource::<${bucketId}.Arn>/*]`, 'Lambda chooses the names of the objects.');
    acceptFinding(handler.role!, 'IAM5[Resource::*]', 'ListStreams can be granted on nothing narrower.');

    for (const { name, table, filters } of streams) {
      allow(['dynamodb:DescribeStream', 'dynamodb:GetShardIterator', 'dynamodb:GetRecords'], [table.tableStreamArn!]);
      new EventSourceMapping(this, name, {
        target: handler,
        eventSourceArn: table.tableStreamArn,
        filters: filters.map((filter) => FilterCriteria.filter(filter)),
        // LATEST can miss what is written while the mapping is being made.
        startingPosition: StartingPosition.TRIM_HORIZON,
        batchSize: 100,
        // Also gives a request the time to post its own score first.
        maxBatchingWindow: Duration.seconds(1),
        // By default, one bad record would block its shard for a day.
        reportBatchItemFailures: true,
        bisectBatchOnError: true,
        retryAttempts: 5,
        onFailure: { bind: () => ({ destination: bucket.bucketArn }) },
        supportS3OnFailureDestination: true,
      });
    }
  }
}
