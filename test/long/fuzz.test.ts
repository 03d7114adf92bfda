import { request } from 'node:http';
import { Readable } from 'node:stream';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isWrite } from '../../bench/support/proxy.ts';
import openapi from '../../functions/contract/openapi.json' with { type: 'json' };
import { outcomeOf } from '../support/api.ts';
import { useBackend } from '../support/backend.ts';
import { OPERATIONS } from '../support/contract.ts';
import { useIssuers } from '../support/issuer.ts';
import { eventually, finish, joinedDuel, openSocket, startedDuel } from '../support/play.ts';

const issuers = useIssuers(() => backend.clock.time, 'google');
const backend = useBackend({ proxied: true, accounts: issuers.accounts });
const settings = {
  seed: Number(process.env.FUZZ_SEED ?? 12),
  numRuns: Number(process.env.FUZZ_RUNS ?? 60),
  endOnFailure: true,
};
const timeout = 180_000 + settings.numRuns * 100;

const oddText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom(
    '',
    ' ',
    '__proto__',
    'constructor',
    '\0',
    '%',
    '0000-01-01',
    '9999-12-31',
    '+275760-09',
    '2026-06-03',
    '1e3',
    'x'.repeat(300),
  ),
);
const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), oddText, fc.constantFrom(-0, 0.5, 1e21, 2 ** 53, -(2 ** 53) + 1));

/** Mostly what the schema allows, with junk at any depth. */
function valueFor(schema) {
  if (schema.$ref) return valueFor(openapi.components.schemas[schema.$ref.split('/').at(-1)]);
  if (!schema.type) return junk;
  const properties = () =>
    Object.fromEntries(Object.entries(schema.properties).map(([name, inner]) => [name, valueFor(inner)]));
  const allowed = {
    string: () => (schema.enum ? fc.constantFrom(...schema.enum) : oddText),
    integer: () => fc.integer({ min: (schema.minimum ?? 0) - 1, max: (schema.maximum ?? 9) + 1 }),
    boolean: () => fc.boolean(),
    array: () => fc.array(valueFor(schema.items), { maxLength: 6 }),
    object: () => fc.record(properties(), { requiredKeys: schema.required ?? [] }),
  }[schema.type]();
  return fc.oneof({ arbitrary: allowed, weight: 12 }, { arbitrary: junk, weight: 1 });
}

function requestsFor({ parameters, requestBody, method }) {
  const query = parameters
    .filter((parameter) => parameter.in === 'query')
    .map(({ name, schema }) => [name, valueFor(schema)]);
  const media = requestBody?.content['application/json'];
  const body = media
    ? fc.oneof(valueFor(media.schema), valueFor(media.schema), fc.constant(media.example))
    : fc.option(junk, { freq: 2 });
  return fc.record({
    target: fc.nat(),
    strayId: fc.oneof(
      { arbitrary: fc.constant(''), weight: 8 },
      { arbitrary: fc.stringMatching(/^[\w%~-]{1,30}$/), weight: 1 },
    ),
    query: fc.record(Object.fromEntries(query), { requiredKeys: [] }),
    body:
      method === 'GET'
        ? fc.constant(null)
        : fc.oneof({ arbitrary: body, weight: 15 }, { arbitrary: fc.uint8Array(), weight: 1 }),
    key: fc.constantFrom(undefined, undefined, undefined, 'a', 'b', 'k'.repeat(256)),
  });
}

/** A game in each state, with its player. */
async function stage() {
  const player = await backend.signUp();
  const [salvo, single, placing] = [
    await startedDuel(backend, { fleet: [2, 1], salvo: true }),
    await startedDuel(backend),
    await joinedDuel(backend),
  ];
  const solo = [await player.create(), await player.create({ mode: 'practice' }), await finish(backend, player, [1])];
  const duels = [
    await player.create({ mode: 'duel', opponent: 'friend' }),
    await player.create({ mode: 'duel', opponent: 'computer' }),
  ];
  return [
    ...[...solo, ...duels].map((game) => [player, game]),
    [salvo.first, salvo.game],
    [single.first, single.game],
    [placing.host, placing.game],
  ];
}

function watchWrites() {
  const writes = [];
  backend.proxy.intercept = async (call, forward) => {
    const reply = await forward();
    if (isWrite(call) && reply.status === 200) writes.push(call.input);
    return reply;
  };
  return writes;
}

describe('fuzzing', () => {
  it.each(OPERATIONS)('$method $path gives no 5xx, and writes nothing on a 4xx', { timeout }, async (operation) => {
    const scenes = await stage();
    const writes = watchWrites();
    const property = fc.asyncProperty(requestsFor(operation), async ({ target, strayId, query, body, key }) => {
      const [player, game] = scenes[target % scenes.length];
      const [someone] = scenes[(target >> 4) % scenes.length];
      const id = strayId || (operation.path.includes('players') ? someone.id : game.id);
      const search = new URLSearchParams(
        Object.entries(query).map(([name, value]) => [name, typeof value === 'string' ? value : JSON.stringify(value)]),
      );
      const path = `${operation.path
        .replace('{id}', id)
        .replace('{code}', strayId || (game.invite ?? game.id.padEnd(40, '0')))
        .replace('{board}', 'ten-shot')
        .replace('{provider}', strayId || 'google')}?${search}`;
      writes.length = 0;
      const sent = body === null ? undefined : body instanceof Uint8Array ? body : JSON.stringify(body);
      const { status } = await player.call(operation.method, path, sent, { key });
      expect(status).toBeLessThan(500);
      if (status >= 400) expect(writes).toEqual([]);
    });
    await fc.assert(property, settings);
  });

  it('socket messages each get an answer, and write nothing', { timeout }, async () => {
    const { socket, messages } = await openSocket(await backend.signUp());
    const writes = watchWrites();
    const typed = fc.record({ type: fc.oneof(junk, fc.constantFrom('hello', 'ping', 'game')), game: junk });
    const property = fc.asyncProperty(fc.oneof(oddText, fc.oneof(junk, typed).map(JSON.stringify)), async (message) => {
      messages.length = 0;
      socket.send(message);
      await eventually(() =>
        expect(messages).toEqual([expect.objectContaining({ type: expect.stringMatching(/^(ready|pong|error)$/) })]),
      );
    });
    await fc.assert(property, settings);
    // Repeated hellos are counted.
    const kept = writes.filter(({ Key }) => !Key?.id.S.startsWith('rate#hellos'));
    expect([kept, backend.logs.filter(({ level }) => level === 'ERROR')]).toEqual([[], []]);
  });
});

describe('a huge body', () => {
  it('of 100 MB is refused before it has been sent', async () => {
    const headers = { 'content-length': 100 * 2 ** 20 };
    const upload = request(`${backend.url}/v1/players`, { method: 'POST', headers });
    Readable.from([Buffer.alloc(20_000, '[')]).pipe(upload, { end: false });
    const response = await new Promise((resolve) => upload.on('response', resolve));
    upload.on('error', () => {}).destroy();
    expect(response.statusCode).toBe(413);
  });

  it('nested 100,000 deep is refused unread', async () => {
    expect(outcomeOf(await backend.anyone.call('POST', '/v1/players', '['.repeat(100_000) + ']'.repeat(100_000)))).toBe(
      '413 too-large',
    );
  });
});
