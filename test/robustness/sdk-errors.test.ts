import {
  ApiGatewayManagementApiClient,
  GoneException,
  LimitExceededException,
  PostToConnectionCommand,
} from '@aws-sdk/client-apigatewaymanagementapi';
import * as sdk from '@aws-sdk/client-dynamodb';
import {
  BatchGetCommand,
  DynamoDBDocumentClient,
  GetCommand,
  PutCommand,
  QueryCommand,
  UpdateCommand,
} from '@aws-sdk/lib-dynamodb';
import { mockClient } from 'aws-sdk-client-mock';
import { afterAll, beforeEach, describe, expect, it } from 'vitest';
import { eventFor } from '../../bench/moves/function-host.ts';
import { fastRandom } from '../../bench/support/fast-random.ts';
import { createApiHandler } from '../../functions/app/api-handler.ts';
import { createSweepHandler } from '../../functions/app/sweep-handler.ts';
import { NO_RATE_LIMITS } from '../../functions/contract/limits.ts';
import { newDuel, newTenShot, withDefaults } from '../../functions/engine/index.ts';
import { toItem } from '../../functions/games/item.ts';
import { newRecord } from '../../functions/games/record.ts';
import { createSocketHandler } from '../../functions/live/socket-handler.ts';
import { defaultConfig } from '../../functions/platform/config.ts';
import { sha256 } from '../../functions/platform/crypto.ts';
import { createServices } from '../../functions/platform/services.ts';
import { LOCAL_AWS, tableSettings } from '../../local/tables.ts';

// The handlers, given the SDK's own errors as they arrive once its retries are spent.
const dynamodb = mockClient(DynamoDBDocumentClient);
const gateway = mockClient(ApiGatewayManagementApiClient);
// The worker's next test file gets the same SDK classes.
afterAll(() => {
  dynamodb.restore();
  gateway.restore();
});

const [PLAYER, GAME, NOW] = ['a'.repeat(24), 'b'.repeat(24), Date.parse('2026-06-03T12:00:00Z')];
const random = fastRandom(1);
const player = { id: PLAYER, version: 1, name: 'Ada', secret: sha256('secret'), seenAt: NOW };
const itemOf = (game) => toItem(newRecord({ newGameId: GAME, playerId: PLAYER, receipt: '0'.repeat(20) }, game, NOW));
const logs = [];
const settings = {
  ...tableSettings(),
  SOCKET_ENDPOINT: 'http://127.0.0.1',
  METRIC_SCOPE: 'test',
};
const services = createServices(settings, {
  config: { ...defaultConfig(), rateLimits: { ...NO_RATE_LIMITS, signUps: 1 } },
  aws: LOCAL_AWS,
  transport: { handle: () => expect.fail('A call got past the mock.') },
  now: () => NOW,
  log: (level, message) => logs.push(`${level} ${message}`),
});

async function call(method, path, body?) {
  const {
    statusCode,
    headers,
    body: text,
  } = await createApiHandler(services)(eventFor(method, path, `${PLAYER}.secret`, body));
  return { status: statusCode, retryAfter: headers['retry-after'], text, ...JSON.parse(text) };
}
const fire = () => call('POST', `/v1/games/${GAME}/shots`, { row: 0, col: 0 });
const socketEvent = (eventType, body?) =>
  createSocketHandler(services)({ requestContext: { eventType, connectionId: 'c', requestId: 'r' }, body });

const INSIDE = 'arn:aws:dynamodb:us-east-1:111122223333:table/Games';
const fromAws = (Type, httpStatusCode = 400) => new Type({ message: INSIDE, $metadata: { httpStatusCode } });
const fromNode = (fields) => Object.assign(new Error(INSIDE), fields);

const PASSING = {
  throttling: fromAws(sdk.ThrottlingException),
  'a hot partition': fromAws(sdk.ProvisionedThroughputExceededException),
  "the account's limit": fromAws(sdk.RequestLimitExceeded),
  'a server error': fromAws(sdk.InternalServerError, 500),
  'a timeout': fromNode({ name: 'TimeoutError' }),
  'the deadline': fromNode({ name: 'AbortError' }),
  'a reset connection': fromNode({ code: 'ECONNRESET' }),
};
const LASTING = {
  'a missing table': fromAws(sdk.ResourceNotFoundException),
  'a missing grant': fromNode({ name: 'AccessDeniedException', $metadata: { httpStatusCode: 400 } }),
  'a bug': fromNode({ name: 'TypeError', code: 'ERR_INVALID_ARG_TYPE' }),
};

const CALLS = [
  ['reading a game', [GetCommand, { Key: { id: GAME } }], fire],
  ['writing a game', [PutCommand], fire],
  ['checking a token', [GetCommand, { Key: { id: PLAYER } }], fire],
  ['counting a call', [UpdateCommand], () => call('POST', '/v1/players', { name: 'Ada' })],
  ['querying an index', [QueryCommand], () => call('GET', '/v1/games')],
  ['reading a batch', [BatchGetCommand], () => call('GET', `/v1/leaderboards/ten-shot/players/${PLAYER}`)],
];

beforeEach(() => {
  logs.length = 0;
  gateway.reset().onAnyCommand().resolves({});
  dynamodb.reset().onAnyCommand().resolves({});
  dynamodb.on(GetCommand, { Key: { id: PLAYER } }).resolves({ Item: player });
  dynamodb.on(GetCommand, { Key: { id: GAME } }).resolves({ Item: itemOf(newTenShot(random)) });
});

it('with no error, a shot is one read and one conditional write through the document client', async () => {
  // An instance reads the service's status once in ten seconds.
  await fire();
  dynamodb.resetHistory();
  expect((await fire()).status).toBe(200);
  expect(dynamodb.calls().map(({ args: [command] }) => command.constructor)).toEqual([
    GetCommand,
    GetCommand,
    PutCommand,
  ]);
  const [{ input }, { abortSignal }] = dynamodb.commandCalls(PutCommand)[0].args;
  // The condition names the version that was read.
  expect([input.Item.version, Object.values(input.ExpressionAttributeValues)]).toEqual([2, [1]]);
  expect(abortSignal).toBeInstanceOf(AbortSignal);
});

describe.each(CALLS)('%s', (_title, command, request) => {
  it.each(Object.keys(PASSING))('meets %s: a 503 to retry, and a warning', async (name) => {
    dynamodb.on(...command).rejects(PASSING[name]);
    const { text, ...answer } = await request();
    expect(answer).toMatchObject({ status: 503, code: 'unavailable', retryAfter: '1' });
    expect([logs, text.includes(INSIDE)]).toEqual([['WARN Request failed'], false]);
  });

  it.each(Object.keys(LASTING))('meets %s: a 500 that gives nothing away, and an error', async (name) => {
    dynamodb.on(...command).rejects(LASTING[name]);
    const { text, ...answer } = await request();
    expect(answer).toMatchObject({ status: 500, code: 'internal', retryAfter: undefined });
    expect([logs, text.includes(INSIDE)]).toEqual([['ERROR Request failed'], false]);
  });
});

it("a damaged game is a 500 whose log line does not quote the game's state", async () => {
  const lines = [];
  const handler = createApiHandler({ ...services, log: (...entry) => lines.push(JSON.stringify(entry)) });
  dynamodb.on(GetCommand, { Key: { id: GAME } }).resolves({ Item: { ...itemOf(newTenShot(random)), state: '[FLEET' } });
  expect((await handler(eventFor('GET', `/v1/games/${GAME}`, `${PLAYER}.secret`))).statusCode).toBe(500);
  expect(lines).toEqual([expect.not.stringContaining('FLEET')]);
});

describe('a failed condition', () => {
  const lost = fromAws(sdk.ConditionalCheckFailedException);

  it('makes a shot read and write again', async () => {
    dynamodb.on(PutCommand).rejectsOnce(lost).resolves({});
    expect((await fire()).status).toBe(200);
    expect(dynamodb.commandCalls(GetCommand, { Key: { id: GAME } })).toHaveLength(2);
  });

  it('is a conflict after twelve tries', async () => {
    dynamodb.on(PutCommand).rejects(lost);
    expect([(await fire()).code, dynamodb.commandCalls(PutCommand).length]).toEqual(['conflict', 12]);
  });
});

describe('a push that fails leaves the change standing', () => {
  const sockets = [{ id: 'c', socketId: 's', until: NOW + 1 }];
  async function resign() {
    const duel = newDuel({ rules: withDefaults({}, 'friend'), opponent: 'friend' }, { seat: 0, now: NOW, random });
    dynamodb.on(GetCommand, { Key: { id: GAME } }).resolves({ Item: itemOf(duel) });
    dynamodb.on(GetCommand, { Key: { id: PLAYER } }).resolves({ Item: { ...player, sockets } });
    dynamodb.on(BatchGetCommand).resolves({ Responses: { [settings.PLAYERS_TABLE]: [{ ...player, sockets }] } });
    expect((await call('POST', `/v1/games/${GAME}/resign`)).endedBy).toBe('aborted');
    return dynamodb
      .commandCalls(PutCommand, { TableName: settings.PLAYERS_TABLE })
      .map(({ args }) => args[0].input.Item.sockets);
  }

  it('and a socket that is gone is forgotten', async () => {
    gateway.on(PostToConnectionCommand).rejects(fromAws(GoneException, 410));
    expect([await resign(), logs]).toEqual([[[]], []]);
  });

  it('and any other is kept', async () => {
    gateway.on(PostToConnectionCommand).rejects(PASSING['a timeout']);
    expect([await resign(), logs]).toEqual([[], ['WARN Socket call failed']]);
  });
});

describe('the socket function', () => {
  it('answers 503 to trouble that will pass', async () => {
    dynamodb.on(GetCommand).rejects(PASSING.throttling);
    expect([await socketEvent('CONNECT'), logs]).toEqual([{ statusCode: 503 }, ['WARN Socket event failed']]);
  });

  it('only warns when a pong is refused with 429', async () => {
    gateway.on(PostToConnectionCommand).rejects(fromAws(LimitExceededException, 429));
    expect([await socketEvent('MESSAGE', '{"type":"ping"}'), logs]).toEqual([
      { statusCode: 503 },
      ['WARN Socket event failed'],
    ]);
  });

  it('throws any other, so that it counts towards the alarm', async () => {
    dynamodb.on(GetCommand).rejects(LASTING['a missing grant']);
    await expect(socketEvent('DISCONNECT')).rejects.toBe(LASTING['a missing grant']);
  });
});

it('the sweeper counts an index that it cannot read, and reads the others', async () => {
  dynamodb.on(QueryCommand, { IndexName: 'Cleanup' }).rejects(PASSING.throttling);
  expect((await createSweepHandler(services)()).SweepFailures).toBe(1);
  expect(dynamodb.commandCalls(QueryCommand, { IndexName: 'Owed' })).toHaveLength(4);
});
