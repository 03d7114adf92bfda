import { Duration, Names } from 'aws-cdk-lib';
import type { HttpApi, WebSocketApi } from 'aws-cdk-lib/aws-apigatewayv2';
import { Rule, Schedule } from 'aws-cdk-lib/aws-events';
import { LambdaFunction } from 'aws-cdk-lib/aws-events-targets';
import { Construct } from 'constructs';
import type { FunctionName } from './access.ts';
import { HandlerFunction, type HandlerFunctionProps } from './handler-function.ts';
import { PublicApi } from './http-api.ts';
import { Monitoring } from './monitoring.ts';
import { resolveOptions } from './options.ts';
import type { BattleshipBackendProps } from './props.ts';
import { SocketApi } from './socket-api.ts';
import { createTables, type Tables } from './tables.ts';

/** The whole backend. It fixes no physical name, so any number of them can share an account. */
export class BattleshipBackend extends Construct {
  /** With no trailing slash. */
  readonly apiUrl: string;
  readonly socketUrl: string;
  /** Where the custom domain's DNS record must point. */
  readonly domainTarget: string | undefined;
  /** The value for `battleship admin --tables`. */
  readonly adminTables: string;
  readonly httpApi: HttpApi;
  readonly webSocketApi: WebSocketApi;
  readonly tables: Tables;

  constructor(scope: Construct, id: string, props: BattleshipBackendProps = {}) {
    super(scope, id);
    const options = resolveOptions(props);
    const tables = createTables(this, options.removalPolicy);
    const sockets = new SocketApi(this, 'Sockets', options.throttle);
    const metricScope = Names.uniqueId(this);

    const handler = (name: FunctionName, settings?: HandlerFunctionProps['settings']) =>
      new HandlerFunction(this, `${name}Handler`, { name, tables, sockets, options, settings }).function;
    const apiFunction = handler('api', {
      SOCKET_URL: sockets.url,
      CORS_ORIGINS: options.corsOrigins.join(','),
      RATE_LIMITS: JSON.stringify(options.rateLimits),
    });
    const socketFunction = handler('socket');
    const sweeper = handler('sweeper', { METRIC_SCOPE: metricScope });
    const webFunction = options.webGame ? handler('web', { SOCKET_URL: sockets.url }) : undefined;

    sockets.routeTo(socketFunction);
    const http = new PublicApi(this, 'Http', { apiFunction, webFunction, options });
    new Rule(this, 'Sweep', { schedule: Schedule.rate(Duration.minutes(1)), targets: [new LambdaFunction(sweeper)] });
    const functions = [apiFunction, socketFunction, sweeper, ...(webFunction ? [webFunction] : [])];
    new Monitoring(this, 'Monitoring', { api: http.api, functions, tables, metricScope, options });

    this.apiUrl = http.url;
    this.socketUrl = sockets.url;
    this.domainTarget = http.domainTarget;
    this.adminTables = `${tables.Players.tableName},${tables.Scores.tableName}`;
    this.httpApi = http.api;
    this.webSocketApi = sockets.api;
    this.tables = tables;
  }
}
