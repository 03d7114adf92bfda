import { Duration } from 'aws-cdk-lib';
import { PolicyStatement, Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import * as lambda from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import type { Setting } from '../functions/platform/settings.ts';
import { FUNCTION_TIMEOUT_SECONDS } from '../functions/platform/timeouts.ts';
import { acceptFinding, acceptWildcard } from './accept-finding.ts';
import { ACCESS, type FunctionName } from './access.ts';
import { limitEnvironment } from './environment-limit.ts';
import { functionCode } from './function-code.ts';
import { splitConfig } from './function-config.ts';
import { grant } from './grant.ts';
import { createLogGroup } from './log-group.ts';
import type { Options } from './options.ts';
import type { SocketApi } from './socket-api.ts';
import type { Tables } from './tables.ts';

export interface HandlerFunctionProps {
  readonly name: FunctionName;
  readonly tables: Tables;
  readonly sockets: SocketApi;
  readonly options: Options;
  readonly settings?: Partial<Record<Setting, string>>;
}

/** One prebuilt bundle and the options, with its own log group and a role that holds only what `ACCESS` lists. */
export class HandlerFunction extends Construct {
  readonly function: lambda.Function;

  constructor(scope: Construct, id: string, { name, tables, sockets, options, settings }: HandlerFunctionProps) {
    super(scope, id);
    const logGroup = createLogGroup(this, 'Logs', options);
    const role = new Role(this, 'Role', { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
    role.addToPolicy(
      new PolicyStatement({
        actions: ['logs:CreateLogStream', 'logs:PutLogEvents'],
        resources: [logGroup.logGroupArn],
      }),
    );
    const config = splitConfig(options.config, name);
    const environment = { ...config.environment, ...settings, ...grant(role, ACCESS[name], { tables, sockets }) };
    for (const method of ACCESS[name].sockets) {
      acceptWildcard(
        role,
        sockets.connectionsArn(method),
        'Connection ids are made at run time. This is one stage of one API.',
      );
    }

    this.function = new lambda.Function(this, 'Function', {
      code: functionCode(this, name, config.file),
      handler: 'index.handler',
      runtime: lambda.Runtime.NODEJS_24_X,
      architecture: lambda.Architecture.ARM_64,
      memorySize: options.config.memory[name],
      timeout: Duration.seconds(
        FUNCTION_TIMEOUT_SECONDS[name === 'sweeper' || name === 'follower' ? 'sweep' : 'request'],
      ),
      role,
      environment,
      ...(options.encryptionKey && { environmentEncryption: options.encryptionKey }),
      logGroup,
      loggingFormat: lambda.LoggingFormat.JSON,
      // Lambda's start and report lines would outweigh the access log, which already has each request.
      systemLogLevelV2: lambda.SystemLogLevel.WARN,
    });
    limitEnvironment(this.function, config.file.deferred);
    acceptFinding(
      this.function,
      'L1',
      'The runtime is pinned to a supported LTS release, and moves only with a release of this package.',
    );
  }
}
