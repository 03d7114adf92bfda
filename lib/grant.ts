import { type IGrantable, PolicyStatement } from 'aws-cdk-lib/aws-iam';
import type { Setting } from '../functions/platform/settings.ts';
import { type Table, tableSetting } from '../functions/platform/storage/tables.ts';
import type { Access } from './access.ts';
import type { SocketApi } from './socket-api.ts';
import type { Tables } from './tables.ts';

export interface Resources {
  readonly tables: Tables;
  readonly sockets: SocketApi;
}

/** Grants exactly what `access` lists. Returns the settings that name those resources. */
export function grant({ grantPrincipal }: IGrantable, access: Access, { tables, sockets }: Resources) {
  const allow = (actions: string[], resources: string[], conditions?: Record<string, unknown>) =>
    grantPrincipal.addToPrincipalPolicy(new PolicyStatement({ actions, resources, conditions }));
  const settings: Partial<Record<Setting, string>> = {};
  for (const [table, { items, query }] of Object.entries(access.tables)) {
    const { tableArn, tableName } = tables[table as Table];
    settings[tableSetting(table as Table)] = tableName;
    allow(
      items.map((action) => `dynamodb:${action}`),
      [tableArn],
    );
    if (query)
      allow(
        ['dynamodb:Query'],
        query.map((index) => `${tableArn}/index/${index}`),
      );
  }
  // The key is read from each table, so that one which a property injector has set is granted too.
  const keys = new Set(
    Object.keys(access.tables).flatMap((table) => tables[table as Table].encryptionKey?.keyArn ?? []),
  );
  if (keys.size > 0)
    allow(['kms:Decrypt'], [...keys], { StringLike: { 'kms:ViaService': 'dynamodb.*.amazonaws.com' } });
  if (access.sockets.length > 0) {
    settings.SOCKET_ENDPOINT = sockets.callbackUrl;
    allow(
      ['execute-api:ManageConnections'],
      access.sockets.map((method) => sockets.connectionsArn(method)),
    );
  }
  return settings;
}
