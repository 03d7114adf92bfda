import { readFileSync } from 'node:fs';
import { Stack, Validations } from 'aws-cdk-lib';
import { Template } from 'aws-cdk-lib/assertions';
import { UserPool } from 'aws-cdk-lib/aws-cognito';
import { EventBus } from 'aws-cdk-lib/aws-events';
import { LambdaFunction, SqsQueue } from 'aws-cdk-lib/aws-events-targets';
import { Queue } from 'aws-cdk-lib/aws-sqs';
import { AwsSolutionsChecks } from 'cdk-nag';
import { describe, expect, it } from 'vitest';
import { TABLE_NAMES } from '../../functions/platform/storage/tables.ts';
import {
  appleProvider,
  BattleshipBackend,
  BattleshipStack,
  cognitoProvider,
  firebaseProvider,
  googleProvider,
} from '../../lib/index.ts';
import { definitionOf } from '../../local/tables.ts';
import { deployedConfigs } from './cloud.ts';
import { EVERY_OPTION, newApp, resourcesOf, synthesise, synthesiseWith } from './synth.ts';

const { template } = synthesise();
const all = (type, from = template) => resourcesOf(from, type).map(([, properties]) => properties);

describe('the tables', () => {
  it('keep their logical ids and keys, or an update would replace them', () => {
    const keys = ({ KeySchema }) =>
      KeySchema.map(({ AttributeName, KeyType }) => `${AttributeName} ${KeyType}`).join(', ');
    const pinned = resourcesOf(template, 'DynamoDB::Table').flatMap(([id, table]) => [
      `${id}: ${keys(table)}`,
      ...(table.GlobalSecondaryIndexes ?? []).map(
        (index) => `  ${index.IndexName}: ${keys(index)}, ${index.Projection.ProjectionType}`,
      ),
    ]);
    expect(pinned).toMatchInlineSnapshot(`
      [
        "BackendPlayersEC838365: id HASH",
        "  Cleanup: cleanup HASH, id RANGE, KEYS_ONLY",
        "BackendGames13DB2DDE: id HASH",
        "  BySeat0: player0 HASH, order RANGE, KEYS_ONLY",
        "  BySeat1: player1 HASH, order RANGE, KEYS_ONLY",
        "  Owed: owed HASH, order RANGE, KEYS_ONLY",
        "BackendScores2EE8B045: id HASH",
        "  Ranking: shard HASH, position RANGE, KEYS_ONLY",
        "BackendTransient2981C5B7: id HASH",
        "BackendLists821A395E: list HASH, id RANGE",
      ]
    `);
  });

  it('are those that the local server makes', () => {
    const local = TABLE_NAMES.map((name) => JSON.parse(JSON.stringify(definitionOf(name, undefined))));
    expect(all('DynamoDB::Table')).toMatchObject(local);
  });

  it('are retained, protected, recoverable and expiring', () => {
    for (const [, properties, resource] of resourcesOf(template, 'DynamoDB::Table')) {
      expect(resource).toMatchObject({ DeletionPolicy: 'Retain', UpdateReplacePolicy: 'Retain' });
      expect(properties).toMatchObject({
        DeletionProtectionEnabled: true,
        PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
        TimeToLiveSpecification: { AttributeName: 'expires', Enabled: true },
      });
    }
  });
});

describe('a first deployment in a new account', () => {
  it('has functions within its quotas, on a current runtime, with set timeouts', () => {
    expect(all('Lambda::Function')).toHaveLength(5);
    for (const { ReservedConcurrentExecutions, MemorySize, Runtime, Architectures, Timeout } of all(
      'Lambda::Function',
    )) {
      expect([ReservedConcurrentExecutions, Runtime, Architectures]).toEqual([undefined, 'nodejs24.x', ['arm64']]);
      expect(MemorySize > 128 && MemorySize <= 3008 && Timeout >= 12).toBe(true);
    }
  });

  it('needs no CloudFront, no account-wide role, no custom resource and no SNS key', () => {
    const types = Object.values(template.Resources).map(({ Type }) => Type);
    expect(types.filter((type) => /CloudFront|ApiGateway::Account|Custom|SNS|KMS/.test(type))).toEqual([]);
  });

  it('fixes no name', () => {
    const names = ['TableName', 'FunctionName', 'LogGroupName', 'RoleName', 'AlarmName', 'DashboardName', 'BucketName'];
    const fixed = Object.values(template.Resources).flatMap(({ Properties }) =>
      names.filter((name) => typeof Properties?.[name] === 'string'),
    );
    expect(fixed).toEqual([]);
    expect(all('Events::Rule')).toEqual([expect.not.objectContaining({ Name: expect.anything() })]);
  });

  it('has few permissions, and one integration for each socket route', () => {
    expect(all('Lambda::Permission').length).toBeLessThan(10);
    const socketRoutes = all('ApiGatewayV2::Route').filter(({ ApiId }) => ApiId.Ref.includes('Sockets'));
    expect(new Set(socketRoutes.map(({ Target }) => JSON.stringify(Target))).size).toBe(3);
  });

  it('throttles whole stages, logs only HTTP access, and uses the default stage', () => {
    const throttled = {
      DefaultRouteSettings: { ThrottlingRateLimit: 500, ThrottlingBurstLimit: 1000 },
      AutoDeploy: true,
    };
    const [socket, http] = all('ApiGatewayV2::Stage');
    expect([socket, http]).toMatchObject([throttled, { ...throttled, StageName: '$default' }]);
    expect([socket.RouteSettings, http.RouteSettings, socket.AccessLogSettings]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    expect(http.AccessLogSettings.Format).toContain('$context.requestId');
    expect(all('Logs::LogGroup').map(({ RetentionInDays }) => RetentionInDays)).toEqual(new Array(7).fill(30));
  });

  it('leaves CORS to the function, and sends it payload 2.0', () => {
    expect(all('ApiGatewayV2::Api').map(({ CorsConfiguration }) => CorsConfiguration)).toEqual([undefined, undefined]);
    const integrations = all('ApiGatewayV2::Integration').filter(({ ApiId }) => ApiId.Ref.includes('Http'));
    expect(integrations.map(({ PayloadFormatVersion }) => PayloadFormatVersion)).toEqual(['2.0', '2.0']);
  });
});

describe('running it', () => {
  it('watches every index, in alarms of at most ten metrics and on the capacity graph', () => {
    const indexes = all('DynamoDB::Table').flatMap((table) => table.GlobalSecondaryIndexes ?? []);
    const watched = all('CloudWatch::Alarm').map(({ Metrics = [] }) =>
      Metrics.flatMap(({ MetricStat }) => MetricStat?.Metric ?? []),
    );
    expect(Math.max(...watched.map(({ length }) => length))).toBeLessThanOrEqual(10);
    const dashboard = JSON.stringify(all('CloudWatch::Dashboard')).replaceAll('\\"', '');
    for (const { IndexName } of indexes) {
      const metrics = watched.flat().filter(({ Dimensions }) => Dimensions.some(({ Value }) => Value === IndexName));
      expect(metrics.map(({ MetricName }) => MetricName)).toEqual(['ReadThrottleEvents', 'WriteThrottleEvents']);
      expect(dashboard).toContain(`ConsumedWriteCapacityUnits,GlobalSecondaryIndexName,${IndexName}`);
    }
  });

  it('has a line in the runbook for each alarm', () => {
    const names = resourcesOf(template, 'CloudWatch::Alarm').map(([id]) => /Monitoring(\w+)\w{8}$/.exec(id)[1]);
    expect(names).toEqual(expect.arrayContaining(['FollowerAge', 'FollowerFailures']));
    expect(
      names.filter((name) => !readFileSync('docs/reference/operations.md', 'utf8').includes(`| \`${name}\``)),
    ).toEqual([]);
  });

  it('drops a sweep that could not run, where Lambda and EventBridge would each keep it for hours', () => {
    const once = { MaximumRetryAttempts: 0, MaximumEventAgeInSeconds: 60 };
    expect([all('Lambda::EventInvokeConfig')[0], all('Events::Rule')[0].Targets[0].RetryPolicy]).toMatchObject([
      once,
      once,
    ]);
  });

  it('gives the sweeper over half a core', () => {
    const [, sweeper] = resourcesOf(template, 'Lambda::Function').find(([id]) => id.includes('sweeper'));
    expect(sweeper.MemorySize).toBe(1024);
  });

  it('keeps the path, which can hold an invite or a share code, out of the access log', () => {
    expect(all('ApiGatewayV2::Stage')[1].AccessLogSettings.Format).not.toMatch(/path|query/i);
  });

  it('logs access under /aws/vendedlogs/', () => {
    const [id] = all('ApiGatewayV2::Stage')[1].AccessLogSettings.DestinationArn['Fn::GetAtt'];
    expect(template.Resources[id].Properties.LogGroupName['Fn::Join'][1][0]).toMatch(/^\/aws\/vendedlogs\//);
  });
});

describe('events', () => {
  function backendWith(props, stackName?) {
    const stack = new Stack(newApp(), 'Game', { stackName });
    const backend = new BattleshipBackend(stack, 'Backend', typeof props === 'function' ? props(stack) : props);
    return {
      backend,
      target: new LambdaFunction(backend.functions.web),
      json: () => Template.fromStack(stack).toJSON(),
    };
  }

  it('cost nothing unless they are asked for', () => {
    expect(all('Events::EventBus')).toEqual([]);
    expect(JSON.stringify(template)).not.toContain('PutEvents');
    // The daily figures need the endings, the sign-ups and the visits.
    expect(JSON.stringify(all('Lambda::EventSourceMapping'))).not.toMatch(/turn|joined|offered|deletedAt|reportId/);
  });

  it('have a bus and API names that differ between two stacks made from one app', () => {
    const [staging, live] = ['staging', 'live'].map((name) => backendWith({ events: {} }, name).json());
    for (const type of ['Events::EventBus', 'ApiGatewayV2::Api']) {
      expect([all(type, staging)[0].Name, all(type, live)[0].Name]).toEqual([
        expect.stringMatching(/^staging/),
        expect.stringMatching(/^live/),
      ]);
    }
  });

  it("go to a team's own bus", () => {
    const { json } = backendWith((stack) => ({ events: { bus: EventBus.fromEventBusName(stack, 'Ours', 'ours') } }));
    const own = json();
    expect(all('Events::EventBus', own)).toEqual([]);
    expect(JSON.stringify(all('IAM::Policy', own))).toMatch(/events:PutEvents[^\]]*event-bus\/ours/);
  });

  it('reach a queue in another stack', () => {
    const { backend } = backendWith({ events: {} });
    const other = new Stack(backend.node.root, 'Other');
    backend.onEvent('Finished', ['game.finished'], new SqsQueue(new Queue(other, 'Queue')), other);
    expect(all('Events::Rule', Template.fromStack(other).toJSON())).toMatchObject([
      { EventPattern: { 'detail-type': ['game.finished'] } },
    ]);
  });

  it('cannot go to a bus in another region', () => {
    const stack = new Stack(newApp(), 'Game', { env: { region: 'us-east-1' } });
    const bus = EventBus.fromEventBusArn(stack, 'Ours', 'arn:aws:events:eu-west-1:111122223333:event-bus/ours');
    expect(() => new BattleshipBackend(stack, 'Backend', { events: { bus } })).toThrow('events.bus is in eu-west-1');
  });

  it('cannot be listened for unless they are published', () => {
    const [none, some] = [backendWith({}), backendWith({ events: { types: ['game.finished'] } })];
    expect(() => none.backend.onEvent('A', ['game.finished'], none.target)).toThrow('needs the prop `events`');
    expect(() => some.backend.onEvent('A', ['turn.started'], some.target)).toThrow('turn.started is not among');
  });
});

describe('options', () => {
  it('all come from context', () => {
    const app = synthesise(EVERY_OPTION);
    const custom = app.template;
    expect(deployedConfigs(app)[0]).toMatchObject({
      corsOrigins: ['https://a.example', 'capacitor://localhost'],
      corsHeaders: ['traceparent'],
      rateLimits: { signUps: 0, newGames: 600 },
      events: { types: ['game.finished', 'player.deleted'] },
    });
    expect(all('Lambda::Function', custom)[0].MemorySize).toBe(2048);
    expect(all('ApiGatewayV2::Api', custom).map(({ Name }) => Name)).toEqual(['staging sockets', 'staging']);
    expect(JSON.stringify(all('Lambda::EventSourceMapping', custom))).toMatch(/finished.*deletedAt/);
    expect(JSON.stringify(all('Lambda::EventSourceMapping', custom))).not.toMatch(/turn|reportId/);
    expect(custom.Outputs.ApiUrl.Value).toBe('https://play.example.com');
    expect(all('ApiGatewayV2::Stage', custom)[1].DefaultRouteSettings).toEqual({
      ThrottlingRateLimit: 20,
      ThrottlingBurstLimit: 40,
    });
    expect(
      ['Lambda::Function', 'ApiGatewayV2::ApiMapping', 'CloudWatch::Dashboard'].map((type) => all(type, custom).length),
    ).toEqual([4, 1, 0]);
    expect(all('CloudWatch::Alarm', custom).map(({ AlarmActions }) => AlarmActions)).toEqual(
      new Array(9).fill([EVERY_OPTION.alarmTopicArn]),
    );
    expect(all('Logs::LogGroup', custom)[0].RetentionInDays).toBe(7);
    expect(resourcesOf(custom, 'DynamoDB::Table')[0][2]).toMatchObject({
      DeletionPolicy: 'Delete',
      Properties: { DeletionProtectionEnabled: false },
    });
  });

  it.each([
    [{ rateLimit: '0' }, 'throttle.rateLimit'],
    [{ signUps: 'many' }, 'signUps'],
    [{ corsOrigins: 'example.com' }, 'not an origin'],
    [{ domainName: 'play.example.com' }, 'certificateArn'],
    [{ webGame: 'maybe' }, 'webGame'],
    [{ apiMemory: '64' }, 'memory.api must be at least 128'],
    [{ eventTypes: 'game.over' }, 'events.types.0 must be one of'],
    [{ corsHeaders: 'a b' }, "not a header's name"],
    [{ identityProviders: { own: { issuer: 'http://127.0.0.1', audiences: ['app'] } } }, 'not an https URL'],
    [{ identityProviders: { own: { issuer: 'https://a.example', audiences: [] } } }, 'audiences must be at least 1'],
    [{ identityProviders: { 'a/b': { issuer: 'https://a.example', audiences: ['app'] } } }, '"a/b"'],
    [{ identityProviders: '{google' }, 'identityProviders is not JSON'],
    [
      { identityProviders: { own: { issuer: 'https://a.example', audiences: ['app'], webClientId: 'web' } } },
      'among its audiences',
    ],
    [
      {
        identityProviders: { own: { issuer: 'https://securetoken.google.com/a', audiences: ['a'], webClientId: 'a' } },
      },
      'Firebase has no sign-in page',
    ],
    [{ branding: { colors: { accent: 'red;}' } } }, 'not a colour such as #0b5ea8'],
    [{ branding: { logo: './logo.svg' } }, 'branding.logo must be the text of an SVG file'],
    [
      { branding: { logo: '<svg xmlns="http://www.w3.org/2000/svg"><image xlink:href=""/></svg>' } },
      'Write href instead',
    ],
    [{ branding: { title: 'W'.repeat(41) } }, 'branding.title must be at most 40'],
    [{ names: { blocked: 'kraken' } }, 'names.blocked must be a list'],
  ])('refuse %j', (context, cause) => {
    expect(() => synthesise(context)).toThrow(cause);
  });

  it('take an entry for each well-known provider, with a pool of the same stack', () => {
    const app = synthesiseWith((stack) => {
      const pool = new UserPool(stack, 'Pool');
      const identityProviders = {
        cognito: cognitoProvider(pool, pool.addClient('App')),
        firebase: firebaseProvider('fleet'),
        apple: appleProvider('com.example.fleet'),
        google: googleProvider('web', 'ios'),
      };
      return { identityProviders };
    });
    const [[pool], [client]] = ['UserPool', 'UserPoolClient'].map(
      (type) => resourcesOf(app.template, `Cognito::${type}`)[0],
    );
    expect(deployedConfigs(app)[0].identityProviders).toEqual({
      cognito: { issuer: `https://cognito-idp.us-east-1.amazonaws.com/${pool}`, audiences: [client] },
      firebase: { issuer: 'https://securetoken.google.com/fleet', audiences: ['fleet'] },
      apple: { issuer: 'https://appleid.apple.com', audiences: ['com.example.fleet'] },
      google: { issuer: 'https://accounts.google.com', audiences: ['web', 'ios'] },
    });
  });

  it('let two backends share a stack, each with its own metrics', () => {
    const stack = new Stack(newApp(), 'Two');
    for (const id of ['One', 'Other']) new BattleshipBackend(stack, id);
    const scopes = all('Lambda::Function', Template.fromStack(stack).toJSON()).flatMap(
      ({ Environment }) => Environment.Variables.METRIC_SCOPE ?? [],
    );
    expect(new Set(scopes).size).toBe(2);
  });
});

describe("cdk-nag's AWS Solutions rules", () => {
  function check(context, addTo = (_stack) => {}) {
    const app = newApp(context);
    addTo(new BattleshipStack(app, 'Battleship'));
    Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
    return () => app.synth();
  }

  it.each([{}, EVERY_OPTION])('pass, case %#', (context) => expect(check(context)).not.toThrow());

  it('would catch a weaker stack', () => {
    const weaken = ({ backend }) => {
      backend.tables.Games.grantFullAccess(backend.node.findChild('webHandler').function);
    };
    expect(check({}, weaken)).toThrow(/AwsSolutions-IAM5/);
  });
});
