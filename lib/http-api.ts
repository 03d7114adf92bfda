import { AccessLogFormat } from 'aws-cdk-lib/aws-apigateway';
import { DomainName, HttpApi, HttpMethod, HttpStage, LogGroupLogDestination } from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import { SITE_PATHS } from '../functions/platform/http/site-paths.ts';
import { acceptFinding } from './accept-finding.ts';
import { createLogGroup } from './log-group.ts';
import type { Options } from './options.ts';

/** The access log leaves out the path, which can hold an invite or a share code. The gateway has no way to mask a part of one. */
export const ACCESS_LOG_FORMAT = JSON.stringify({
  requestId: '$context.requestId',
  ip: '$context.identity.sourceIp',
  method: '$context.httpMethod',
  route: '$context.routeKey',
  status: '$context.status',
  ms: '$context.responseLatency',
  error: '$context.integrationErrorMessage',
});

function addStage(
  scope: Construct,
  httpApi: HttpApi,
  logName: string,
  options: Options,
  domainName?: DomainName,
): void {
  // In a much-used account, only groups under this prefix can take an access log.
  const logs = createLogGroup(scope, 'VendedAccessLogs', options, `/aws/vendedlogs/battleship/${logName}`);
  new HttpStage(scope, 'Stage', {
    httpApi,
    autoDeploy: true,
    throttle: options.config.throttle,
    accessLogSettings: {
      destination: new LogGroupLogDestination(logs),
      format: AccessLogFormat.custom(ACCESS_LOG_FORMAT),
    },
    domainMapping: domainName && { domainName },
  });
}

export interface PublicApiProps {
  readonly apiName: string;
  /** A name that is new whenever the log group is made again, so that it cannot collide with a retained one. */
  readonly freshName: string;
  readonly apiFunction: IFunction;
  readonly webFunction: IFunction | undefined;
  readonly options: Options;
}

/** The HTTP API. CORS is left to the function, whose headers the gateway would otherwise drop. */
export class PublicApi extends Construct {
  readonly api: HttpApi;
  readonly url: string;
  readonly domainName: DomainName | undefined;

  constructor(scope: Construct, id: string, { apiName, freshName, apiFunction, webFunction, options }: PublicApiProps) {
    super(scope, id);
    // One catch-all route: a permission for each operation would fill the function's policy.
    const defaultIntegration = new HttpLambdaIntegration('Api', apiFunction);
    this.api = new HttpApi(this, 'Api', {
      apiName,
      description: 'Battleship API',
      createDefaultStage: false,
      defaultIntegration,
    });
    acceptFinding(
      this.api,
      'APIG4',
      'The function checks bearer tokens. Sign-up, the boards and the web game are public.',
    );
    if (webFunction) {
      const integration = new HttpLambdaIntegration('Web', webFunction, { scopePermissionToRoute: false });
      for (const path of SITE_PATHS) this.api.addRoutes({ path, methods: [HttpMethod.GET], integration });
    }

    const { domain } = options;
    const domainName =
      domain && new DomainName(this, 'Domain', { domainName: domain.name, certificate: domain.certificate });
    // Nothing writes to this group. It holds the access log of a stack that was upgraded, which removing it could delete.
    createLogGroup(this, 'AccessLogs', options);
    addStage(this, this.api, freshName, options, domainName);
    this.url = options.config.publicUrl ?? (domain ? `https://${domain.name}` : this.api.apiEndpoint);
    this.domainName = domainName;
  }
}

export interface StaffApiProps {
  readonly apiName: string;
  readonly staffFunction: IFunction;
  readonly options: Options;
}

/** The server API. It has an origin of its own, so that no script of the web game can reach it. */
export class StaffApi extends Construct {
  readonly api: HttpApi;

  constructor(scope: Construct, id: string, { apiName, staffFunction, options }: StaffApiProps) {
    super(scope, id);
    this.api = new HttpApi(this, 'Api', {
      apiName: `${apiName} staff`,
      description: 'Battleship server API',
      createDefaultStage: false,
      defaultIntegration: new HttpLambdaIntegration('Staff', staffFunction),
    });
    acceptFinding(this.api, 'APIG4', "The function checks each token's issuer, audience and role.");
    // The API's id is new each time that `staff` is set, so the group cannot collide with a retained one.
    addStage(this, this.api, `staff-${this.api.apiId}`, options);
  }
}
