import { Stack } from 'aws-cdk-lib';
import { WebSocketApi, WebSocketStage } from 'aws-cdk-lib/aws-apigatewayv2';
import { WebSocketLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import { acceptFinding } from './accept-finding.ts';
import type { Throttle } from './props.ts';

const STAGE = 'live';

/** The WebSocket API. */
export class SocketApi extends Construct {
  readonly api: WebSocketApi;
  readonly url: string;
  readonly callbackUrl: string;

  constructor(scope: Construct, id: string, { apiName, throttle }: { apiName: string; throttle: Throttle }) {
    super(scope, id);
    this.api = new WebSocketApi(this, 'Api', { apiName: `${apiName} sockets`, description: 'Battleship live updates' });
    const stage = new WebSocketStage(this, 'Stage', {
      webSocketApi: this.api,
      stageName: STAGE,
      autoDeploy: true,
      throttle,
    });
    acceptFinding(
      stage,
      'APIG1',
      'Access logs need a CloudWatch role for the whole account. The handler logs failures.',
    );
    acceptFinding(this.api, 'APIG4', 'The $connect handler admits only a single-use ticket.');
    this.url = stage.url;
    this.callbackUrl = stage.callbackUrl;
  }

  connectionsArn(method: string): string {
    const resourceName = `${STAGE}/${method}/@connections/*`;
    return Stack.of(this).formatArn({ service: 'execute-api', resource: this.api.apiId, resourceName });
  }

  routeTo(handler: IFunction): void {
    for (const name of ['Connect', 'Disconnect', 'Default']) {
      // One integration for each route: a shared one may grant only the first permission to invoke.
      this.api.addRoute(`$${name.toLowerCase()}`, {
        integration: new WebSocketLambdaIntegration(`${name}Integration`, handler),
      });
    }
  }
}
