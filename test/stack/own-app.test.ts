import { CfnParameter, Fn, Stack, Token } from 'aws-cdk-lib';
import { Annotations, Match, Template } from 'aws-cdk-lib/assertions';
import { SqsQueue } from 'aws-cdk-lib/aws-events-targets';
import { Code, Function as Lambda, Runtime } from 'aws-cdk-lib/aws-lambda';
import { Queue } from 'aws-cdk-lib/aws-sqs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { createAdmin } from '../../functions/admin/index.ts';
import { BattleshipBackend, BattleshipStack } from '../../lib/index.ts';
import { deployedConfigs, resolve } from './cloud.ts';
import { newApp, resourcesOf, synthesise, synthesiseWith } from './synth.ts';

const all = (stack, type) => resourcesOf(Template.fromStack(stack).toJSON(), type).map(([, properties]) => properties);

afterEach(() => vi.unstubAllEnvs());

describe('two backends', () => {
  function setUp() {
    const stack = new Stack(newApp(), 'Two');
    const backends = ['One', 'Other'].map((id) => new BattleshipBackend(stack, id, { events: {} }));
    const team = new Stack(stack.node.root, 'Team');
    const props = { code: Code.fromInline('//'), handler: 'index.handler', runtime: Runtime.NODEJS_24_X };
    return { backends, team, support: new Lambda(team, 'Support', props) };
  }
  const tablesIn = (team) => all(team, 'Lambda::Function')[0].Environment.Variables.BATTLESHIP_TABLES;

  it('both grant one function support, and then neither is its default', () => {
    const { backends, team, support } = setUp();
    for (const backend of [...backends, backends[0]]) backend.grantSupport(support);
    expect(JSON.stringify(all(team, 'IAM::Policy'))).toMatch(/OnePlayers.*OtherPlayers/);
    Annotations.fromStack(team).hasWarning('/Team/Support', Match.stringLikeRegexp('Several backends'));
    vi.stubEnv('BATTLESHIP_TABLES', tablesIn(team));
    expect(() => createAdmin()).toThrow('Several backends call grantSupport');
  });

  it('leave a function its default when one of them grants it support twice', () => {
    const { backends, team, support } = setUp();
    for (const backend of [backends[0], backends[0]]) backend.grantSupport(support);
    expect(JSON.stringify(tablesIn(team))).toContain('OnePlayers');
    Annotations.fromStack(team).hasNoWarning('*', Match.stringLikeRegexp('Several backends'));
  });

  it('each make a rule with one id in another stack, but neither makes two', () => {
    const { backends, team } = setUp();
    const target = new SqsQueue(new Queue(team, 'Queue'));
    const listen = (backend) => backend.onEvent('Finished', ['game.finished'], target, team);
    expect(backends.map((backend) => listen(backend).node.id)).toEqual([
      'OnFinished',
      expect.stringMatching(/^OnFinished./),
    ]);
    for (const backend of backends) expect(() => listen(backend)).toThrow('given the id "Finished" twice');
    expect(all(team, 'Events::Rule').map(({ EventBusName }) => JSON.stringify(EventBusName))).toEqual([
      expect.stringContaining('OneBus'),
      expect.stringContaining('OtherBus'),
    ]);
  });
});

describe('a CfnParameter', () => {
  const appWith = (toProps) =>
    synthesiseWith((stack) => {
      const parameter = (type) => new CfnParameter(stack, type, { type });
      const [number, list, text] = ['Number', 'CommaDelimitedList', 'String'].map(parameter);
      return toProps({
        number: number.valueAsNumber,
        list: list.valueAsList,
        text: text.valueAsString,
        itself: number,
      });
    });
  const VALUES = { Number: '640', CommaDelimitedList: ['a', 'b'], String: 'text' };

  it('can be any number, any list of words, or any text', () => {
    const app = appWith(({ number, list, text }) => ({
      memory: { api: number, socket: 256 },
      throttle: { rateLimit: number },
      rateLimits: { signUps: number, newGames: 7 },
      logRetention: number,
      corsOrigins: list,
      corsHeaders: list,
      apiName: text,
      names: { blocked: [text, 'plain'], allowed: list },
      identityProviders: {
        own: { issuer: text, audiences: [text], jwksUri: text },
        other: { issuer: `https://${text}/pool`, audiences: list },
      },
    }));
    expect(deployedConfigs(app, VALUES)[0]).toMatchObject({
      rateLimits: { signUps: 640, newGames: 7 },
      corsOrigins: ['a', 'b'],
      corsHeaders: ['a', 'b'],
      names: { blocked: ['text', 'plain'], allowed: ['a', 'b'] },
      identityProviders: {
        own: { issuer: 'text', audiences: ['text'], jwksUri: 'text' },
        other: { issuer: 'https://text/pool', audiences: ['a', 'b'] },
      },
    });
    const deployed = (type) => resourcesOf(resolve(app.template, app.template, VALUES), type).map(([, it]) => it);
    expect(deployed('Lambda::Function').map(({ MemorySize }) => MemorySize)).toEqual(['640', 256, 512, 1024, 512]);
    expect(deployed('ApiGatewayV2::Stage').map(({ DefaultRouteSettings }) => DefaultRouteSettings)).toEqual(
      new Array(2).fill({ ThrottlingRateLimit: '640', ThrottlingBurstLimit: 1000 }),
    );
    expect(deployed('ApiGatewayV2::Api')[1].Name).toBe('text');
    expect(deployed('Logs::LogGroup')[0].RetentionInDays).toBe('640');
  });

  it.each([
    ['events.types must be known at synthesis', ({ list }) => ({ events: { types: list } })],
    [/events.types.0 must be one of .* It is a token for text/, ({ text }) => ({ events: { types: [text] } })],
    ['webGame must be known at synthesis', () => ({ webGame: Token.asAny(Fn.ref('String')) })],
    ['memory.api must be a whole number. It is a token for text', ({ text }) => ({ memory: { api: text } })],
    ['corsOrigins must be a list. It is a token for text', ({ text }) => ({ corsOrigins: text })],
    ['webGame must be true or false. It is a token', ({ number }) => ({ webGame: number })],
    ['corsOrigins.1 is taken from a token for a list', ({ list }) => ({ corsOrigins: ['https://a.example', ...list] })],
    ['memory.api is a construct', ({ itself }) => ({ memory: { api: itself } })],
    ['memory.web must be at least 128', ({ number }) => ({ memory: { api: number, web: 64 } })],
  ])('is refused with: %s', (cause, toProps) => {
    expect(() => appWith(toProps)).toThrow(cause);
  });
});

describe.each([
  ['events.bus', { eventBusArn: 'arn:aws:events:eu-west-1:111122223333:event-bus/ours' }],
  ['alarmTopic', { alarmTopicArn: 'arn:aws:sns:eu-west-1:111122223333:alarms' }],
  [
    'domain.certificate',
    { domainName: 'a.example', certificateArn: 'arn:aws:acm:eu-west-1:111122223333:certificate/a' },
  ],
])('%s in another region', (prop, context) => {
  const refusal = `${prop} is in eu-west-1, and must be in this stack's region`;

  function useCli(variables) {
    for (const name of ['CDK_DEFAULT_ACCOUNT', 'CDK_DEFAULT_REGION', 'AWS_REGION', 'AWS_DEFAULT_REGION'])
      vi.stubEnv(name, variables[name]);
  }

  it('is refused by a stack that names its region, whatever the CLI says', () => {
    useCli({ CDK_DEFAULT_REGION: 'us-east-1', AWS_REGION: 'us-east-1' });
    const stackIn = (region) => () => new BattleshipStack(newApp(context), 'Game', { env: { region } });
    expect(stackIn('us-west-2')).toThrow(`${refusal}, us-west-2.`);
    expect(stackIn('eu-west-1')).not.toThrow();
  });

  it("is refused by the stock stack, by the CLI's region", () => {
    useCli({ CDK_DEFAULT_REGION: 'us-east-1', CDK_DEFAULT_ACCOUNT: '111122223333' });
    expect(() => synthesise(context)).toThrow(`${refusal}, us-east-1.`);
  });

  it('is left for CloudFormation to refuse when the CLI only guesses at a region', () => {
    useCli({ CDK_DEFAULT_REGION: 'us-east-1' });
    expect(Object.values(synthesise(context).template.Rules)).toContainEqual({
      Assertions: [
        { Assert: { 'Fn::Equals': [{ Ref: 'AWS::Region' }, 'eu-west-1'] }, AssertDescription: `${refusal}.` },
      ],
    });
  });
});
