import { CfnOutput, Stack, type StackProps, Token } from 'aws-cdk-lib';
import type { Construct } from 'constructs';
import { BattleshipBackend } from './backend.ts';
import { propsFromContext } from './context.ts';
import { refuseOtherRegions, regionOfCli } from './same-region.ts';

/** The stock stack: one backend, set up from CDK context. */
export class BattleshipStack extends Stack {
  readonly backend: BattleshipBackend;

  constructor(scope: Construct, id: string, props?: StackProps) {
    super(scope, id, props);
    const backendProps = propsFromContext(this);
    // A stack that names no region goes to the CLI's, so a mismatch need not wait for the deployment.
    const cliRegion = Token.isUnresolved(this.region) && regionOfCli();
    if (cliRegion) refuseOtherRegions(backendProps, cliRegion);
    // "Backend" is part of every table's logical id. Changing it would replace them.
    this.backend = new BattleshipBackend(this, 'Backend', backendProps);
    const { apiUrl, socketUrl, staffUrl, adminTables, supportTables, domainTarget } = this.backend;
    new CfnOutput(this, 'ApiUrl', { value: apiUrl, description: 'The API, and the web game' });
    new CfnOutput(this, 'SocketUrl', { value: socketUrl, description: 'Live updates, opened with a ticket' });
    if (staffUrl) new CfnOutput(this, 'StaffUrl', { value: staffUrl, description: 'The server API' });
    new CfnOutput(this, 'AdminTables', { value: adminTables, description: 'For battleship admin --tables' });
    new CfnOutput(this, 'SupportTables', { value: supportTables, description: 'For every action of battleship admin' });
    const { tables, functions, failedRecords, eventBus } = this.backend;
    const dataTables = [tables.Players, tables.Games, tables.Scores, tables.Lists].map((table) => table.tableName);
    const writers = [functions.api, functions.socket, functions.sweeper, functions.follower, functions.staff].flatMap(
      (it) => it?.functionName ?? [],
    );
    new CfnOutput(this, 'DataTables', { value: dataTables.join(','), description: 'The tables to restore' });
    new CfnOutput(this, 'WriterFunctions', { value: writers.join(','), description: 'To stop during a restore' });
    new CfnOutput(this, 'FailedRecords', { value: failedRecords.bucketName, description: "The follower's failures" });
    if (eventBus) new CfnOutput(this, 'EventBusName', { value: eventBus.eventBusName, description: 'Where events go' });
    if (domainTarget)
      new CfnOutput(this, 'DomainTarget', { value: domainTarget, description: "Point the domain's DNS here" });
  }
}
