import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CfnParameter, Fn, Lazy, Stack } from 'aws-cdk-lib';
import { describe, expect, it, onTestFinished } from 'vitest';
import { defaultConfig } from '../../functions/platform/config.ts';
import { createServices } from '../../functions/platform/services.ts';
import { BattleshipBackend, googleProvider } from '../../lib/index.ts';
import { LOCAL_AWS } from '../../local/tables.ts';
import { deploy, deployedConfigs, environmentBytes } from '../stack/cloud.ts';
import { httpGateway } from '../stack/gateways.ts';
import { newApp, resourcesOf, synthesiseWith } from '../stack/synth.ts';
import { caller, outcomeOf } from '../support/api.ts';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const originOf = (index) => `https://preview-${index}.battleship.games.example.com`;
const clientIdOf = (index) => `${100_000_000_000 + index}-${'a'.repeat(32)}.apps.googleusercontent.com`;
const wordOf = (index) => `kraken${1_000 + index}`;

const longLists = (clientIds, words, origins) => ({
  identityProviders: { google: googleProvider(...many(clientIds, clientIdOf)) },
  names: { blocked: many(words, wordOf) },
  corsOrigins: many(origins, originOf),
});

const parameter = (stack, id, props?) => new CfnParameter(stack, id, props);
const codeKeysOf = ({ template }) => resourcesOf(template, 'Lambda::Function').map(([, { Code }]) => Code.S3Key);

async function start({ template, outdir }, parameters?) {
  const cloud = await deploy(template, outdir, parameters);
  onTestFinished(cloud.destroy);
  const { call } = caller(httpGateway(cloud));
  return {
    signUp: async (name) => outcomeOf(await call('POST', '/v1/players', { name })),
    async allows(origin) {
      const { headers } = await call('OPTIONS', '/v1/games', undefined, { headers: { origin } });
      return headers.get('access-control-allow-origin') === origin;
    },
  };
}

describe('long options', () => {
  it.each([
    [18, 75, 25],
    [500, 500, 1_000],
  ])('deploy and apply: %i Google client ids, %i blocked words and %i origins', async (clientIds, words, origins) => {
    const props = longLists(clientIds, words, origins);
    const app = synthesiseWith(() => props);
    expect(environmentBytes(app.template)).toEqual(environmentBytes(synthesiseWith(() => ({})).template));
    expect(deployedConfigs(app)).toMatchObject([
      ...new Array(4).fill(props),
      { identityProviders: props.identityProviders },
    ]);

    const { allows, signUp } = await start(app);
    expect([await allows(originOf(origins - 1)), await allows(originOf(origins))]).toEqual([true, false]);
    expect([await signUp(wordOf(words - 1)), await signUp('Ada')]).toEqual(['422 name-refused', 201]);
  });

  it.each([
    ['names.blocked must be at most 500 long', longLists(1, 501, 1)],
    ['names.allowed must be at most 500 long', { names: { allowed: many(501, wordOf) } }],
    [/at most 262144 bytes of options as JSON, and corsOrigins takes \d+/, longLists(1, 1, 6_000)],
  ])('are refused with: %s', (cause, props) => {
    expect(() => synthesiseWith(() => props)).toThrow(cause);
  });
});

describe('tokens', () => {
  it('reach a running function beside the plain values', async () => {
    const app = synthesiseWith((stack) => ({
      corsOrigins: ['https://plain.example', parameter(stack, 'Origins').valueAsString],
      names: { blocked: parameter(stack, 'Words', { type: 'CommaDelimitedList' }).valueAsList },
      rateLimits: { signUps: parameter(stack, 'SignUps', { type: 'Number' }).valueAsNumber },
    }));
    const values = { Origins: 'https://a.example,https://b.example', Words: ['squid', 'kraken'], SignUps: '1' };
    const { allows, signUp } = await start(app, values);
    const answers = await Promise.all(['plain', 'a', 'b', 'c'].map((host) => allows(`https://${host}.example`)));
    expect(answers).toEqual([true, true, true, false]);
    expect(await signUp('Kraken')).toBe('422 name-refused');
    // Of three calls, at least two fall in the same clock hour.
    expect([await signUp('Ada'), await signUp('Ada'), await signUp('Ada')]).toContain('429 rate-limited');
  });

  it('can be lazy values, and a list item can contain a comma', () => {
    const app = synthesiseWith(() => ({
      names: { blocked: Lazy.list({ produce: () => ['a, b', 'c'] }), allowed: Lazy.list({ produce: () => [] }) },
      rateLimits: { signUps: Lazy.number({ produce: () => 0 }) },
    }));
    expect(deployedConfigs(app)[0]).toMatchObject({
      names: { blocked: ['a, b', 'c'], allowed: [] },
      rateLimits: { signUps: 0 },
    });
  });

  const origins = (count) => (stack) => ({
    corsOrigins: many(count, (index) => parameter(stack, `Origin${index}`).valueAsString),
  });

  function synthesiseOrigins(count) {
    const app = newApp();
    const stack = new Stack(app, 'Game');
    new BattleshipBackend(stack, 'Backend', origins(count)(stack));
    const { template, messages } = app.synth().getStackArtifact(stack.artifactId);
    return { template, warnings: messages.map(({ entry }) => entry.data).filter((it) => /environment would/.test(it)) };
  }

  it('fit in the environment at the largest number that draws no warning', () => {
    const values = Object.fromEntries(many(41, (index) => [`Origin${index}`, 'x'.repeat(64)]));
    const { template, warnings } = synthesiseOrigins(41);
    expect(Math.max(...environmentBytes(template, values))).toBeLessThanOrEqual(4_096);
    expect(warnings).toEqual([]);
  });

  it('draw a warning while short values could still fit, and are refused once none could', () => {
    const cause = /Lambda allows 4096. The largest part is the tokens in corsOrigins/;
    expect(synthesiseOrigins(42).warnings[0]).toMatch(cause);
    expect(() => synthesiseOrigins(190)).toThrow(cause);
  });

  it.each([
    ['a lazy list', () => Lazy.list({ produce: () => many(400, wordOf) })],
    [
      "a parameter's default",
      (stack) =>
        parameter(stack, 'Words', { type: 'CommaDelimitedList', default: many(360, wordOf).join() }).valueAsList,
    ],
    ['the text around a token', (stack) => [Fn.join('', ['x'.repeat(4_000), parameter(stack, 'Word').valueAsString])]],
  ])('are refused when %s would overflow the environment', (_title, blocked) => {
    expect(() => synthesiseWith((stack) => ({ names: { blocked: blocked(stack) } }))).toThrow('the tokens in names');
  });
});

it("refuses an environment that the app's own variable overflows", () => {
  const app = newApp();
  new BattleshipBackend(new Stack(app, 'Game'), 'Backend').functions.api.addEnvironment('MINE', 'x'.repeat(3_900));
  expect(() => app.synth()).toThrow('The largest part is the variable MINE');
});

describe('the file of options', () => {
  it('is separate for each backend of a stack, and is not written into the package', () => {
    const app = newApp();
    const stack = new Stack(app, 'Two');
    for (const index of [1, 2]) new BattleshipBackend(stack, `Backend${index}`, { corsOrigins: [originOf(index)] });
    const assembly = app.synth();
    const configs = deployedConfigs({ template: assembly.getStackByName('Two').template, outdir: assembly.directory });
    expect(configs.flatMap(({ corsOrigins }) => corsOrigins ?? [])).toEqual([1, 1, 1, 1, 2, 2, 2, 2].map(originOf));
    expect(existsSync('dist/lambda/api/config.json')).toBe(false);
  });

  it('changes the asset hashes only when an option that functions read changes', () => {
    const [a, b] = [googleProvider('a'), googleProvider('b')];
    const keysWith = (props) =>
      codeKeysOf(synthesiseWith((stack) => ({ corsOrigins: [parameter(stack, 'Origin').valueAsString], ...props })));
    const first = keysWith({ identityProviders: { a, b } });
    expect(keysWith({ identityProviders: { b, a }, memory: { api: 2048 }, dashboard: false })).toEqual(first);
    const unchangedBy = (props) =>
      keysWith({ identityProviders: { a, b }, ...props }).filter((key) => first.includes(key));
    expect(unchangedBy({ identityProviders: { a } })).toEqual([]);
    // The last function is the web function, which alone reads the branding, and which reads no names.
    expect(unchangedBy({ names: { filter: true } })).toEqual(first.slice(-1));
    expect(unchangedBy({ branding: { title: 'Krakens' } })).toEqual(first.slice(0, -1));
  });

  it('is there to deploy with --no-staging', () => {
    const { outdir } = synthesiseWith(() => ({}), { 'aws:cdk:disable-asset-staging': true });
    const { files } = JSON.parse(readFileSync(join(outdir, 'Game.assets.json'), 'utf8'));
    expect(Object.values(files).filter(({ source }) => existsSync(join(source.path, 'config.json')))).toHaveLength(5);
  });

  it('has the same defaults as the local server', () => {
    const [deployed] = deployedConfigs(synthesiseWith(() => ({})));
    expect(defaultConfig()).toMatchObject(deployed);
    expect(deployed.rateLimits.signUps).toBe(300);
  });
});

it("services without options, such as the operator's tools, refuse to read one", () => {
  const { config, close } = createServices({}, { aws: LOCAL_AWS });
  onTestFinished(close);
  expect(() => config.names).toThrow('The option names is not known here');
});
