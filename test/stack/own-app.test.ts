import { CfnParameter, Fn, Stack, Token } from 'aws-cdk-lib';
import { Annotations, Match, Template } from 'aws-cdk-lib/assertions';
import { SqsQueue } from 'aws-cdk-lib/aws-events-targets';
import { Code, Function as Lambda, Runtime } from 'aws-cdk-lib/aws-lambda';
import { Queue } from 'aws-cdk-lib/aws-sqs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { createAdmin } from '../../functions/admin/index.ts';
import { BattleshipBackend, BattleshipStack } from '../../lib/index.ts';
import { newApp, resourcesOf, synthesise } from './synth.ts';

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
  function stackWith(toProps) {
    const stack = new Stack(newApp(), 'Game');
    const parameter = (type) => new CfnParameter(stack, type, { type });
    const [number, list, text] = ['Number', 'CommaDelimitedList', 'String'].map(parameter);
    const values = { number: number.valueAsNumber, list: list.valueAsList, text: text.valueAsString, itself: number };
    new BattleshipBackend(stack, 'Backend', toProps(values));
    return stack;
  }

  /** What CloudFormation makes of a value. */
  function filledIn(value) {
    if (value.Ref) return { Number: '640', CommaDelimitedList: ['a', 'b'], String: 'text' }[value.Ref];
    if (!value['Fn::Join']) return Array.isArray(value) ? value.map(filledIn) : value;
    const [separator, parts] = value['Fn::Join'];
    return filledIn(parts).join(separator);
  }

  it('can be any number, either CORS list, or any text', () => {
    const stack = stackWith(({ number, list, text }) => ({
      memory: { api: number, socket: 256 },
      throttle: { rateLimit: number },
      rateLimits: { signUps: number, newGames: 7 },
      logRetention: number,
      corsOrigins: list,
      corsHeaders: list,
      apiName: text,
      names: { blocked: [text] },
      identityProviders: { own: { issuer: text, audiences: [text], jwksUri: text } },
    }));
    const [api, socket, follower] = all(stack, 'Lambda::Function');
    const setting = (name) => filledIn(api.Environment.Variables[name]);
    expect([api, socket, follower].map(({ MemorySize }) => filledIn(MemorySize))).toEqual(['640', 256, 512]);
    expect([setting('CORS_ORIGINS'), setting('CORS_HEADERS')]).toEqual(['a,b', expect.stringMatching(/^Auth.*, a,b$/)]);
    expect(JSON.parse(setting('RATE_LIMITS'))).toMatchObject({ signUps: 640, newGames: 7 });
    expect(JSON.parse(setting('ACCOUNTS'))).toMatchObject({
      names: { blocked: ['text'] },
      identityProviders: { own: { issuer: 'text', audiences: ['text'], jwksUri: 'text' } },
    });
    for (const { DefaultRouteSettings } of all(stack, 'ApiGatewayV2::Stage'))
      expect(DefaultRouteSettings).toEqual({ ThrottlingRateLimit: { Ref: 'Number' }, ThrottlingBurstLimit: 1000 });
    expect(filledIn(all(stack, 'ApiGatewayV2::Api')[1].Name)).toBe('text');
    expect(filledIn(all(stack, 'Logs::LogGroup')[0].RetentionInDays)).toBe('640');
  });

  it('can be a whole list of words, which CDK turns into JSON at deployment', () => {
    const stack = stackWith(({ list }) => ({
      names: { blocked: list },
      identityProviders: { own: { issuer: 'https://a.example', audiences: list } },
    }));
    const api = all(stack, 'Lambda::Function').find(({ Environment }) => Environment?.Variables.ACCOUNTS);
    expect(JSON.stringify(api.Environment.Variables.ACCOUNTS)).toMatch(/audiences.*Stringify.*blocked.*Stringify/);
  });

  it.each([
    ['events.types must be known at synthesis', ({ list }) => ({ events: { types: list } })],
    [/events.types.0 must be one of .* It is a token for text/, ({ text }) => ({ events: { types: [text] } })],
    ['webGame must be known at synthesis', () => ({ webGame: Token.asAny(Fn.ref('String')) })],
    ['memory.api must be a whole number. It is a token for text', ({ text }) => ({ memory: { api: text } })],
    ['corsOrigins must be a list. It is a token for text', ({ text }) => ({ corsOrigins: text })],
    ['memory.api is a construct', ({ itself }) => ({ memory: { api: itself } })],
    ['memory.web must be at least 128', ({ number }) => ({ memory: { api: number, web: 64 } })],
  ])('is refused with: %s', (cause, toProps) => {
    expect(() => stackWith(toProps)).toThrow(cause);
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
