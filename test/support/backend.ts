import { randomUUID } from 'node:crypto';
import { paginateScan } from '@aws-sdk/lib-dynamodb';
import { afterAll, beforeAll, beforeEach, expect, inject } from 'vitest';
import { passThrough, startProxy } from '../../bench/support/proxy.ts';
import { toolsOn } from '../../functions/admin/tools.ts';
import { withGameContext } from '../../functions/app/context.ts';
import { recount } from '../../functions/boards/recount.ts';
import { EVENT_TYPES } from '../../functions/contract/events.ts';
import { NO_RATE_LIMITS } from '../../functions/contract/limits.ts';
import { readGame } from '../../functions/games/store.ts';
import { toConfig } from '../../functions/platform/config.ts';
import { tableName } from '../../functions/platform/storage/tables.ts';
import { TIMEOUTS } from '../../functions/platform/timeouts.ts';
import { startDatabase } from '../../local/database.ts';
import { startServer } from '../../local/server.ts';
import { caller, signUp } from './api.ts';
import { expectDocumentedEvent } from './contract.ts';
import { interceptedTransport } from './intercepted-transport.ts';
import { staffCaller } from './staff.ts';

const START = Date.parse('2026-06-03T12:00:00Z');

// A busy test machine must not be mistaken for a database that has stopped answering.
const PATIENT = { ...TIMEOUTS, backoffMs: 1, attemptMs: 60_000, requestMs: 120_000, sweepMs: 120_000 };

/** Options for a backend or an instance whose DynamoDB calls cross a real socket, with the SDK's own timeouts and errors. */
export const OVER_HTTP = { transport: undefined };

/** The `config` for a backend, from options as a config file has them. */
export const configWith = (options) => toConfig(options, { whole: 'The options', strict: true, isLocal: true });

/**
 * The local server on empty tables, with a clock that moves only when told to. `proxied` adds `proxy.intercept`, which can
 * watch, hold or break each DynamoDB call.
 */
export async function startBackend({ proxied = false, timeouts = {}, ...options } = {}) {
  const external = inject('dynamodbUrl');
  const database = external ? { url: external, close() {} } : await startDatabase();
  const proxy = proxied ? await startProxy(database.url) : undefined;
  const clock = { time: START };
  const logs = [];
  const events = [];
  const settings = {
    dynamodbUrl: proxy?.url ?? database.url,
    transport: proxy && database.transport ? interceptedTransport(database.transport, proxy) : database.transport,
    tablePrefix: randomUUID(),
    rateLimits: NO_RATE_LIMITS,
    scheduled: false,
    events: { types: EVENT_TYPES, target: (event) => events.push(event) },
    timeouts: { ...PATIENT, ...timeouts },
    now: () => clock.time,
    log: (level, message, fields) => logs.push({ level, message, ...fields }),
    ...options,
  };
  const servers = [];

  /** Another function instance on the same tables, with its own token cache. */
  async function addInstance(overrides?) {
    const server = await startServer({ ...settings, ...overrides });
    servers.push(server);
    const transport = (target, init) => fetch(server.url + target, init);
    const asStaff = (token?) => staffCaller((target, init) => fetch(server.staffUrl + target, init), token);
    return {
      ...server,
      as: (token?) => caller(transport, token),
      signUp: (name?) => signUp(transport, name),
      asStaff,
      staff: asStaff(server.staffKey),
    };
  }

  const main = await addInstance();
  const inContext = (work) => withGameContext(main.services, { requestId: 'test', budgetMs: 120_000 }, work);
  return {
    ...main,
    anyone: main.as(),
    clock,
    logs,
    proxy,
    databaseUrl: database.url,
    /** The events since this was last called, or those of one type, each checked against the OpenAPI document. */
    async newEvents(type?) {
      await main.follow();
      return events
        .splice(0)
        .map(expectDocumentedEvent)
        .filter((event) => !type || event.type === type);
    },
    addInstance,
    inContext,
    admin: toolsOn(main.services),
    after(ms, work) {
      clock.time += ms;
      return work();
    },
    /** The stored game, hidden ships and all. */
    peek: (game) => inContext((context) => readGame(context, game.id)),
    async dump(table) {
      const items = [];
      const input = { TableName: tableName(main.services, table), ConsistentRead: true };
      for await (const page of paginateScan({ client: main.services.dynamodb }, input)) items.push(...page.Items);
      return items.sort((a, b) => a.id.localeCompare(b.id));
    },
    async expectCountsRight() {
      expect((await inContext(recount)).filter(({ state }) => state !== 'right')).toEqual([]);
    },
    async close() {
      for (const server of servers) await server.close();
      await proxy?.close();
      await database.close();
    },
  };
}

/** One backend for the tests of a file, or of a `describe`. */
export function useBackend(options?) {
  const backend = {};
  beforeAll(async () => void Object.assign(backend, await startBackend(options)));
  beforeEach(() => {
    if (backend.proxy) backend.proxy.intercept = passThrough;
  });
  afterAll(() => backend.close());
  return backend;
}
