import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { CLI } from '../../bench/support/process.ts';
import { startDatabase } from '../../local/database.ts';
import { listen, stopListening } from '../../local/listen.ts';
import { caller, outcomeOf, signUp } from '../support/api.ts';
import { battleship, launch, serve, tempFolder, withoutStaffLink } from '../support/cli.ts';
import { eventually, playOut } from '../support/play.ts';

function configFile(content) {
  const path = `${tempFolder()}/config.json`;
  writeFileSync(path, content);
  return path;
}

describe('serve --events', () => {
  it("posts each event in EventBridge's envelope, and again after a failure", async () => {
    const posts = [];
    const hook = createServer(async (request, response) => {
      const count = posts.push({ url: request.url, ...(await json(request)) });
      response.writeHead(count === 1 ? 500 : 204).end();
    });
    onTestFinished(() => stopListening(hook, 0));
    const { transport } = await serve('--data', tempFolder(), '--events', `${await listen(hook)}/hook?key=1`);
    const { id } = await signUp(transport);
    await eventually(() => expect(posts).toHaveLength(3));
    const created = posts.filter((post) => post['detail-type'] === 'player.created');
    expect(posts.filter(({ id }) => id === posts[0].id)).toEqual([posts[0], posts[0]]);
    expect(created[0]).toMatchObject({
      url: '/hook?key=1',
      source: 'battleship',
      'detail-type': 'player.created',
      detail: { playerId: id },
    });
  });

  it('prints the types that the config file names, up to the last before it stops', async () => {
    const config = configFile('{"events": {"types": ["game.finished"]}}');
    const server = await serve('--data', tempFolder(), '--events', '-', '--config', config);
    let printed = '';
    server.child.stdout.on('data', (text) => (printed += text));
    const { score } = await playOut(await signUp(server.transport));
    await server.stop();
    await eventually(() =>
      expect(JSON.parse(printed)).toMatchObject({ 'detail-type': 'game.finished', detail: { score } }),
    );
  });
});

describe('serve --config', () => {
  it("takes the construct's props, from a file as Notepad saves it", async () => {
    const props = {
      corsOrigins: ['https://A.example/'],
      corsHeaders: ['traceparent'],
      rateLimits: { signUps: 1, newGames: null },
      memory: { api: 512 },
    };
    const config = configFile(`\ufeff${JSON.stringify(props, null, 2).replaceAll('\n', '\r\n')}`);
    const { call } = caller((await serve('--data', tempFolder(), '--config', config)).transport);
    const { headers } = await call('OPTIONS', '/v1/games', undefined, { headers: { origin: 'https://a.example' } });
    expect([headers.get('access-control-allow-origin'), headers.get('access-control-allow-headers')]).toEqual([
      'https://a.example',
      expect.stringMatching(/Authorization.*traceparent$/),
    ]);
    const answers = await Promise.all([1, 2, 3].map(() => call('POST', '/v1/players', { name: 'Ada' })));
    expect(answers.map(outcomeOf)).toContain('429 rate-limited');
  });

  it.each([
    ['{"rateLimits": {"signups": 1}}', 'rateLimits has an unknown field, "signups"'],
    ['{"corsOrigins": ["example.com"]}', 'corsOrigins.0 is "example.com", which is not an origin'],
    ['{"corsOrigins": [],}', 'not JSON: see line 1, column 20 (property name expected)'],
    ['// Ours\n{}', 'not JSON: see line 1, column 1 (JSON allows no comments)'],
    ['\ufeff{\r\n  "webGame": /* for now */ true\r\n}', 'see line 2, column 14 (JSON allows no comments)'],
    ['{\n  "webGame": yes\n}', 'see line 2, column 14 (invalid symbol)'],
    [Buffer.from('\ufeff{}', 'utf16le'), 'not JSON in UTF-8'],
    [' '.repeat(1_100_000), 'at most 1048576 bytes'],
  ])('names what is wrong with a file, case %#', async (content, cause) => {
    const { code, stderr } = await battleship([
      'serve',
      '--port',
      '0',
      '--data',
      tempFolder(),
      '--config',
      configFile(content),
    ]);
    expect([code, stderr]).toEqual([1, expect.stringContaining(cause)]);
  });
});

describe('serve warns of an option that has no effect', () => {
  async function warningsOf(...args) {
    const { child, output, done } = launch([CLI, 'serve', '--port', '0', '--data', tempFolder(), ...args]);
    await expect.poll(() => output.stdout).toContain('Listening on');
    child.kill();
    return withoutStaffLink((await done).stderr);
  }

  it.each([
    ['', /^battleship: --config .* is empty, so every option has its default.\n$/],
    ['\ufeff \r\n', /is empty/],
    ['{"events": {}}', /none are sent without --events/],
    ['{}', /^$/],
  ])('in the config file %j', async (content, warning) => {
    expect(await warningsOf('--config', configFile(content))).toMatch(warning);
  });

  it('in --data beside --dynamodb', async () => {
    const database = await startDatabase();
    onTestFinished(database.close);
    expect(await warningsOf('--dynamodb', database.url)).toContain('Nothing is stored in --data');
  });
});
