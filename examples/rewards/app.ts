import { fileURLToPath } from 'node:url';
import { App, Duration, Stack } from 'aws-cdk-lib';
import { LambdaFunction } from 'aws-cdk-lib/aws-events-targets';
import { Runtime } from 'aws-cdk-lib/aws-lambda';
import { NodejsFunction } from 'aws-cdk-lib/aws-lambda-nodejs';
import { BattleshipBackend } from 'battleship-backend/cdk';

const types = ['game.finished', 'season.ended'] as const;

const stack = new Stack(new App(), 'Game');
const backend = new BattleshipBackend(stack, 'Battleship', { events: { types } });

const rewards = new NodejsFunction(stack, 'Rewards', {
  entry: fileURLToPath(new URL('handler.ts', import.meta.url)),
  runtime: Runtime.NODEJS_24_X,
  memorySize: 512,
  timeout: Duration.seconds(30),
  // The backend needs the AWS SDK that it was installed with, which may be newer than Lambda's own.
  bundling: { bundleAwsSDK: true },
});
backend.grantSupport(rewards);
backend.onEvent('Rewards', types, new LambdaFunction(rewards));
