import { Duration, Names, Stack } from 'aws-cdk-lib';
import type { HttpApi, WebSocketApi } from 'aws-cdk-lib/aws-apigatewayv2';
import { EventBus, type IEventBus, type IRuleTarget, Rule, Schedule } from 'aws-cdk-lib/aws-events';
import { LambdaFunction } from 'aws-cdk-lib/aws-events-targets';
import { type IGrantable, PolicyStatement } from 'aws-cdk-lib/aws-iam';
import type { IKey } from 'aws-cdk-lib/aws-kms';
import { Function as LambdaHandler } from 'aws-cdk-lib/aws-lambda';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { Construct } from 'constructs';
import { STREAMED_TABLES, streamFilters } from '../functions/app/stream-filters.ts';
import { EVENT_SOURCE, type EventType } from '../functions/contract/events.ts';
import { type FunctionName, SUPPORT_ACCESS } from './access.ts';
import { Follower } from './follower.ts';
import { grant } from './grant.ts';
import { HandlerFunction, type HandlerFunctionProps } from './handler-function.ts';
import { PublicApi, StaffApi } from './http-api.ts';
import { letLogsUseKey } from './log-group.ts';
import { Monitoring } from './monitoring.ts';
import { resolveOptions } from './options.ts';
import type { BattleshipBackendProps } from './props.ts';
import { requireSameRegion } from './same-region.ts';
import { SocketApi } from './socket-api.ts';
import { pointAtTables } from './support-function.ts';
import { createTables, type Tables } from './tables.ts';

export interface BattleshipFunctions {
  readonly api: LambdaHandler;
  readonly socket: LambdaHandler;
  readonly follower: LambdaHandler;
  readonly sweeper: LambdaHandler;
  /** Absent with `webGame: false`. */
  readonly web?: LambdaHandler;
  /** Present with `staff`. */
  readonly staff?: LambdaHandler;
}

/** The whole backend. Every physical name comes from its stack, so any number of them can share an account. */
export class BattleshipBackend extends Construct {
  /** With no trailing slash. */
  readonly apiUrl: string;
  readonly socketUrl: string;
  /** The origin of the server API. Undefined without the `staff` prop. */
  readonly staffUrl: string | undefined;
  /** Where the custom domain's DNS record must point. */
  readonly domainTarget: string | undefined;
  /** The hosted zone of `domainTarget`, for a Route 53 alias record. */
  readonly domainHostedZoneId: string | undefined;
  /** The host names of the HTTP API and the WebSocket API, for a CDN to forward to. */
  readonly originHosts: { readonly api: string; readonly socket: string };
  /** The first two of `supportTables`, which are enough for the actions on names and boards. */
  readonly adminTables: string;
  /** The value for `battleship admin --tables`, and for `createAdmin`. */
  readonly supportTables: string;
  readonly httpApi: HttpApi;
  readonly webSocketApi: WebSocketApi;
  readonly tables: Tables;
  readonly functions: BattleshipFunctions;
  /** Undefined without the `events` prop. */
  readonly eventBus: IEventBus | undefined;
  /** Holds the stream records that the follower could not handle. */
  readonly failedRecords: IBucket;
  private readonly eventTypes: readonly EventType[];
  private readonly sockets: SocketApi;
  private readonly rules: Rule[] = [];

  constructor(scope: Construct, id: string, props: BattleshipBackendProps<EventType> = {}) {
    super(scope, id);
    const stack = Stack.of(this);
    const options = resolveOptions(props);
    const { config } = options;
    requireSameRegion(this, props);
    const apiName = config.apiName ?? `${stack.stackName} ${id}`;
    const types = config.events?.types ?? [];
    const filters = streamFilters(types);
    const tables = createTables(this, options);
    const sockets = new SocketApi(this, 'Sockets', { apiName, throttle: config.throttle });
    const socketUrl = config.publicSocketUrl ?? sockets.url;
    const bus = props.events && (props.events.bus ?? this.createBus(options.encryptionKey));
    if (options.encryptionKey) letLogsUseKey(this, options.encryptionKey);
    const metricScope = Names.uniqueId(this);

    const handler = (name: FunctionName, settings?: HandlerFunctionProps['settings']) =>
      new HandlerFunction(this, `${name}Handler`, { name, tables, sockets, options, settings }).function;
    const functions = {
      api: handler('api', { SOCKET_URL: socketUrl }),
      socket: handler('socket'),
      follower: handler('follower', { METRIC_SCOPE: metricScope, ...(bus && { EVENT_BUS: bus.eventBusArn }) }),
      sweeper: handler('sweeper', { METRIC_SCOPE: metricScope }),
      ...(config.webGame && { web: handler('web', { SOCKET_URL: socketUrl }) }),
      ...(config.staff && { staff: handler('staff') }),
    };

    sockets.routeTo(functions.socket);
    const http = new PublicApi(this, 'Http', {
      apiName,
      // CloudFormation names this table anew in a new stack, and in an upgrade that follows a rollback.
      freshName: tables.Lists.tableName,
      apiFunction: functions.api,
      webFunction: functions.web,
      options,
    });
    if (functions.staff) {
      this.staffUrl = new StaffApi(this, 'Staff', { apiName, staffFunction: functions.staff, options }).api.apiEndpoint;
      props.staff?.onStaffUrl?.(this.staffUrl);
    }
    const streams = STREAMED_TABLES.map((name) => ({ name, table: tables[name], filters: filters[name] }));
    const follower = new Follower(this, 'Follower', { handler: functions.follower, streams, options });
    if (bus) {
      functions.follower.addToRolePolicy(
        new PolicyStatement({ actions: ['events:PutEvents'], resources: [bus.eventBusArn] }),
      );
    }
    this.scheduleSweeps(functions);
    new Monitoring(this, 'Monitoring', { api: http.api, functions, tables, metricScope, options });

    this.apiUrl = http.url;
    this.socketUrl = socketUrl;
    this.domainTarget = http.domainName?.regionalDomainName;
    this.domainHostedZoneId = http.domainName?.regionalHostedZoneId;
    const hostOf = ({ apiId }: { apiId: string }) => `${apiId}.execute-api.${stack.region}.${stack.urlSuffix}`;
    this.originHosts = { api: hostOf(http.api), socket: hostOf(sockets.api) };
    this.adminTables = `${tables.Players.tableName},${tables.Scores.tableName}`;
    const dataTables = [tables.Games, tables.Transient, tables.Lists].map(({ tableName }) => tableName);
    // In the order of SUPPORT_SETTINGS.
    this.supportTables = [this.adminTables, ...dataTables, sockets.callbackUrl].join(',');
    this.sockets = sockets;
    this.httpApi = http.api;
    this.webSocketApi = sockets.api;
    this.tables = tables;
    this.functions = functions;
    this.eventBus = bus;
    this.failedRecords = follower.failedRecords;
    this.eventTypes = types;
  }

  /**
   * Sends this backend's events of the given types to a target, such as `new LambdaFunction(handler)`. For a target in
   * another stack, pass that stack as `scope`, or the two stacks may each depend on the other.
   */
  onEvent(id: string, types: readonly EventType[], target: IRuleTarget, scope: Construct = this): Rule {
    if (!this.eventBus) throw new Error('onEvent needs the prop `events`. `events: {}` is enough.');
    if (types.length === 0) throw new Error('onEvent needs at least one type of event.');
    const unpublished = types.find((type) => !this.eventTypes.includes(type));
    if (unpublished) throw new Error(`${unpublished} is not among the published types: ${this.eventTypes.join(', ')}.`);
    const resources = [this.tables.Games.tableArn, this.tables.Players.tableArn];
    const eventPattern = { source: [EVENT_SOURCE], detailType: [...types], resources };
    const rule = new Rule(scope, this.ruleId(scope, id), { eventBus: this.eventBus, eventPattern, targets: [target] });
    this.rules.push(rule);
    return rule;
  }

  /**
   * Lets a function, a role or a user of yours use the operator's tools, which can read and change any player. A function is
   * also told where the tables are, so that `createAdmin()` needs no options, unless another backend grants it support too.
   */
  grantSupport(grantee: IGrantable): void {
    grant(grantee, SUPPORT_ACCESS, { tables: this.tables, sockets: this.sockets });
    if (grantee instanceof LambdaHandler) pointAtTables(grantee, this.supportTables);
  }

  /** Backends that share a scope may use the same id. The first one's rule has the plain id, and each later one's a suffix. */
  private ruleId(scope: Construct, id: string): string {
    const [plain, suffixed] = [`On${id}`, `On${id}${this.node.addr.slice(-8)}`];
    if (this.rules.some(({ node }) => node.scope === scope && [plain, suffixed].includes(node.id))) {
      throw new Error(`onEvent was given the id ${JSON.stringify(id)} twice. Each rule of a backend needs its own.`);
    }
    return scope.node.tryFindChild(plain) ? suffixed : plain;
  }

  private createBus(kmsKey: IKey | undefined): IEventBus {
    // CDK's own name would come from the construct's path alone, which two stacks can share.
    const eventBusName = `${Stack.of(this).stackName}-${this.node.addr.slice(-8)}`;
    return new EventBus(this, 'Bus', { eventBusName, ...(kmsKey && { kmsKey }) });
  }

  private scheduleSweeps({ api, sweeper }: BattleshipFunctions): void {
    // The next sweep does all that a missed one would have. By default, missed ones pile up for 6 hours and then run together.
    const onlyOnce = { retryAttempts: 0, maxEventAge: Duration.minutes(1) };
    sweeper.configureAsyncInvoke(onlyOnce);
    const targets = [new LambdaFunction(sweeper, onlyOnce)];
    new Rule(this, 'Sweep', { schedule: Schedule.rate(Duration.minutes(1)), targets });
    // An upgrade's one pass over the older games must not start while older code is still making them.
    sweeper.node.defaultChild?.node.addDependency(api.node.defaultChild!);
  }
}
