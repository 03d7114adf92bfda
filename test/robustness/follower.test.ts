import fc from 'fast-check';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { fastRandom } from '../../bench/support/fast-random.ts';
import { awsError, passThrough, startProxy, tableOf } from '../../bench/support/proxy.ts';
import { createApiHandler } from '../../functions/app/api-handler.ts';
import { createSweepHandler } from '../../functions/app/sweep-handler.ts';
import { EVENT_TYPES } from '../../functions/contract/events.ts';
import { createServices } from '../../functions/platform/services.ts';
import { toHttpEvent } from '../../local/http-event.ts';
import { LocalStreams } from '../../local/streams.ts';
import { LOCAL_AWS } from '../../local/tables.ts';
import { signUp } from '../support/api.ts';
import { anySeed } from '../support/arbitraries.ts';
import { useBackend } from '../support/backend.ts';
import { deliverBatch } from '../support/event-source.ts';
import { causeEveryEvent, followerFor } from '../support/follower.ts';
import { finish } from '../support/play.ts';

const backend = useBackend({ proxied: true });
const MAPPING = {
  FunctionResponseTypes: ['ReportBatchItemFailures'],
  BisectBatchOnFunctionError: true,
  MaximumRetryAttempts: 5,
};
const records = [];
let expected;

beforeAll(async () => {
  const everything = Object.fromEntries(
    ['GAMES_TABLE', 'PLAYERS_TABLE'].map((name) => [backend.services.setting(name), [{}]]),
  );
  // Handlers of their own, whose every write is recorded.
  const { dynamodb, close: closeClient } = createServices({}, { aws: LOCAL_AWS, dynamodbUrl: backend.databaseUrl });
  const services = { ...backend.services, dynamodb };
  const streams = new LocalStreams(services, everything, async ({ Records }) => records.push(...Records), false);
  const api = createApiHandler(services);
  async function transport(target, { method, headers, body = '' }) {
    const raw = { method, target, headers: Object.entries(headers), body: Buffer.from(body), sourceIp: '127.0.0.1' };
    const reply = await api(toHttpEvent(raw));
    return new Response(reply.body, { status: reply.statusCode, headers: reply.headers });
  }
  await causeEveryEvent({ ...backend, signUp: (name) => signUp(transport, name), sweep: createSweepHandler(services) });
  closeClient();
  await streams.deliver();
  const { follow, heard, close } = await startBus();
  await follow({ Records: records });
  await close();
  expected = distinct(heard);
});

const distinct = (events) => [...new Set(events.map((event) => JSON.stringify(event)))].sort();

/** `entry` may give an error code for each entry. `call` may say to `fail` a whole call, or to `lose` its reply. */
async function startBus({ entry = () => undefined, call = () => undefined } = {}) {
  const bus = await startProxy('http://127.0.0.1');
  const heard = [];
  bus.intercept = async ({ input: { Entries } }) => {
    const fault = call();
    if (fault === 'fail' || Entries.length > 10) return awsError(500, 'InternalException');
    const answers = Entries.map(({ DetailType: type, Detail }) => {
      const ErrorCode = entry(type);
      return ErrorCode ? { ErrorCode } : { EventId: String(heard.push({ type, ...JSON.parse(Detail) })) };
    });
    return fault === 'lose' ? 'drop' : { status: 200, body: { Entries: answers } };
  };
  return { follow: followerFor(backend, bus.url), heard, close: bus.close };
}

it('every event arrives, and a repeat is the same event, when batches are repeated, split and partly refused', async () => {
  expect(new Set(expected.map((text) => JSON.parse(text).type))).toEqual(new Set(EVENT_TYPES));
  expect(new Set(expected.map((text) => JSON.parse(text).eventId)).size).toBe(expected.length);
  let repeats = 0;
  const property = fc.asyncProperty(anySeed, async (seed) => {
    const random = fastRandom(seed);
    const { follow, heard, close } = await startBus({
      entry: () => random(2) === 0 && 'ThrottlingException',
      call: () => ['fail', 'lose'][random(10)],
    });
    for (let start = 0; start < records.length; ) {
      const batch = records.slice(start, start + 1 + random(30));
      // No limit on retries, so that the outcome does not hang on luck.
      await deliverBatch(batch, follow, { ...MAPPING, MaximumRetryAttempts: 1_000 });
      start += random(3) === 0 ? random(batch.length) : batch.length;
    }
    await close();
    expect(distinct(heard)).toEqual(expected);
    repeats += heard.length - expected.length;
  });
  await fc.assert(property, { seed: 11, numRuns: 6 });
  expect(repeats).toBeGreaterThan(0);
});

it('a damaged record, and an event that the bus always refuses, hold up no other and leak nothing', async () => {
  const { follow, heard, close } = await startBus({ entry: (type) => type === 'duel.offered' && 'InternalFailure' });
  onTestFinished(close);
  const damaged = structuredClone(records.find(({ dynamodb }) => dynamodb.NewImage.state));
  damaged.dynamodb.NewImage.state.S = '[SECRETFLEET';
  damaged.dynamodb.SequenceNumber = '0';
  const offer = records.find(({ dynamodb }) => dynamodb.NewImage.milestone?.S === 'offered');

  await follow({ Records: [damaged, ...records] });
  expect(distinct(heard)).toEqual(expected.filter((text) => !text.includes('duel.offered')));
  expect(await deliverBatch([damaged, ...records], follow, MAPPING)).toEqual([damaged, offer]);
  expect(JSON.stringify(backend.logs)).not.toContain('SECRET');
});

it('a score that its request could not post is on the board with no sweep', async () => {
  const player = await backend.signUp();
  backend.proxy.intercept = async (call, forward) =>
    tableOf(call).endsWith('Scores') ? awsError(500, 'InternalServerError') : forward();
  await finish(backend, player, [1]);
  backend.proxy.intercept = passThrough;
  const standing = () => player.call('GET', `/v1/leaderboards/ten-shot/players/${player.id}`);
  expect((await standing()).status).toBe(404);
  await backend.follow();
  expect((await standing()).body.entry.score).toBe(10);
  expect((await backend.dump('Games')).filter(({ owed }) => owed)).toEqual([]);
});
