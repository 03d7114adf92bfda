import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App, Stack } from 'aws-cdk-lib';
import { afterAll } from 'vitest';
import cdkJson from '../../cdk.json' with { type: 'json' };
import { BattleshipBackend, BattleshipStack } from '../../lib/index.ts';

// Outside the checkout, so that node_modules can hide no missing import from a bundle.
const root = mkdtempSync(join(tmpdir(), 'battleship-cdk-'));
afterAll(() => rmSync(root, { recursive: true }));

export const newApp = (context = {}) =>
  new App({ outdir: mkdtempSync(join(root, 'out-')), context: { ...cdkJson.context, ...context } });

export function synthesise(context?) {
  const app = newApp(context);
  const stack = new BattleshipStack(app, 'Battleship');
  const assembly = app.synth();
  return { template: assembly.getStackArtifact(stack.artifactId).template, outdir: assembly.directory };
}

/** A team's own stack, with one backend whose props `toProps` makes from that stack. */
export function synthesiseWith(toProps, context?) {
  const app = newApp(context);
  const stack = new Stack(app, 'Game');
  new BattleshipBackend(stack, 'Backend', toProps(stack));
  const assembly = app.synth();
  return { template: assembly.getStackArtifact(stack.artifactId).template, outdir: assembly.directory };
}

/** `[logical id, properties, resource]` for each resource of a type. */
export const resourcesOf = (template, type) =>
  Object.entries(template.Resources)
    .filter(([, resource]) => resource.Type === `AWS::${type}`)
    .map(([id, resource]) => [id, resource.Properties, resource]);

export const EVERY_OPTION = {
  corsOrigins: 'https://A.example/, capacitor://localhost',
  domainName: 'play.example.com',
  certificateArn: 'arn:aws:acm:us-east-1:111122223333:certificate/example',
  alarmTopicArn: 'arn:aws:sns:us-east-1:111122223333:alarms',
  rateLimit: '20',
  burstLimit: 40,
  signUps: '0',
  removalPolicy: 'Destroy',
  webGame: 'false',
  dashboard: false,
  logRetention: '7',
  eventTypes: 'game.finished, Player.Deleted',
  apiName: 'staging',
  apiMemory: '2048',
  corsHeaders: 'traceparent',
};
