import { CfnOutput, Stack, type StackProps, Token } from 'aws-cdk-lib';
import type { Construct } from 'constructs';
import { BattleshipBackend } from './backend.ts';
import { propsFromContext } from './context.ts';
import { refuseOtherRegions, regionOfCli } from './same-region.ts';

/** Each output's value and description. One whose feature is off has no value. */
function outputsOf(backend: BattleshipBackend): Record<string, [string | undefined, string]> {
  const { tables, functions } = backend;
  const dataTables = [tables.Players, tables.Games, tables.Scores, tables.Lists].map((table) => table.tableName);
  const writers = [functions.api, functions.socket, functions.sweeper, functions.follower, functions.staff];
  return {
    ApiUrl: [backend.apiUrl, 'The API, and the web game'],
    SocketUrl: [backend.socketUrl, 'Live updates, opened with a ticket'],
    StaffUrl: [backend.staffUrl, 'The server API, and the staff console'],
    AdminTables: [backend.adminTables, 'For battleship admin --tables'],
    SupportTables: [backend.supportTables, 'For every action of battleship admin'],
    DataTables: [dataTables.join(','), 'The tables to restore'],
    WriterFunctions: [writers.flatMap((it) => it?.functionName ?? []).join(','), 'To stop during a restore'],
    FailedRecords: [backend.failedRecords.bucketName, "The follower's failures"],
    EventBusName: [backend.eventBus?.eventBusName, 'Where events go'],
    DomainTarget: [backend.domainTarget, "Point the domain's DNS here"],
    DomainHostedZoneId: [backend.domainHostedZoneId, 'For a Route 53 alias to DomainTarget'],
  };
}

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
    for (const [name, [value, description]] of Object.entries(outputsOf(this.backend)))
      if (value) new CfnOutput(this, name, { value, description });
  }
}
