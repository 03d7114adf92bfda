import { App } from 'aws-cdk-lib';
import { BattleshipStack } from '../lib/index.ts';

const app = new App();
new BattleshipStack(app, app.node.tryGetContext('stackName') ?? 'Battleship');
