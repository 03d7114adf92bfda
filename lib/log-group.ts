import { LogGroup } from 'aws-cdk-lib/aws-logs';
import type { Construct } from 'constructs';
import type { Options } from './options.ts';

export const createLogGroup = (scope: Construct, id: string, options: Options, logGroupName?: string): LogGroup =>
  new LogGroup(scope, id, { logGroupName, retention: options.logRetention, removalPolicy: options.removalPolicy });
