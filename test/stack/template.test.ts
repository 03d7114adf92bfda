import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Stack, Validations } from 'aws-cdk-lib';
import { Template } from 'aws-cdk-lib/assertions';
import { AwsSolutionsChecks } from 'cdk-nag';
import { describe, expect, it } from 'vitest';
import { TABLE_NAMES } from '../../functions/platform/storage/tables.ts';
import { BattleshipBackend, BattleshipStack } from '../../lib/index.ts';
import { definitionOf } from '../../local/tables.ts';
import { tempFolder } from '../support/cli.ts';
import { EVERY_OPTION, newApp, resourcesOf, synthesise } from './synth.ts';

const { template } = synthesise();
const all = (type, from = template) => resourcesOf(from, type).map(([, properties]) => properties);

it('`cdk synth` needs no account, look-up or Docker', () => {
  const out = tempFolder();
  // `--build true` keeps it from rebuilding the bundles that other tests are using.
  execFileSync(
    'node_modules/.bin/cdk',
    ['synth', '--quiet', '--no-lookups', '--no-notices', '--build', 'true', '--output', out],
    { stdio: 'pipe' },
  );
  const read = (name) => JSON.parse(readFileSync(`${out}/${name}`, 'utf8'));
  expect(Object.keys(read('Battleship.template.json').Outputs)).toEqual(['ApiUrl', 'SocketUrl', 'AdminTables']);
  expect([read('manifest.json').missing, read('Battleship.assets.json').dockerImages]).toEqual([undefined, {}]);
});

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
    expect(all('Lambda::Function')).toHaveLength(4);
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
    const names = ['TableName', 'FunctionName', 'LogGroupName', 'RoleName', 'AlarmName', 'DashboardName'];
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
    expect(all('Logs::LogGroup').map(({ RetentionInDays }) => RetentionInDays)).toEqual([30, 30, 30, 30, 30]);
  });

  it('leaves CORS to the function, and sends it payload 2.0', () => {
    expect(all('ApiGatewayV2::Api').map(({ CorsConfiguration }) => CorsConfiguration)).toEqual([undefined, undefined]);
    const integrations = all('ApiGatewayV2::Integration').filter(({ ApiId }) => ApiId.Ref.includes('Http'));
    expect(integrations.map(({ PayloadFormatVersion }) => PayloadFormatVersion)).toEqual(['2.0', '2.0']);
  });
});

describe('options', () => {
  it('all come from context', () => {
    const custom = synthesise(EVERY_OPTION).template;
    const { CORS_ORIGINS, RATE_LIMITS } = all('Lambda::Function', custom)[0].Environment.Variables;
    expect([CORS_ORIGINS, JSON.parse(RATE_LIMITS)]).toMatchObject([
      'https://a.example,capacitor://localhost',
      { signUps: 0, newGames: 600 },
    ]);
    expect(custom.Outputs.ApiUrl.Value).toBe('https://play.example.com');
    expect(all('ApiGatewayV2::Stage', custom)[1].DefaultRouteSettings).toEqual({
      ThrottlingRateLimit: 20,
      ThrottlingBurstLimit: 40,
    });
    expect(
      ['Lambda::Function', 'ApiGatewayV2::ApiMapping', 'CloudWatch::Dashboard'].map((type) => all(type, custom).length),
    ).toEqual([3, 1, 0]);
    expect(all('CloudWatch::Alarm', custom).map(({ AlarmActions }) => AlarmActions)).toEqual(
      new Array(6).fill([EVERY_OPTION.alarmTopicArn]),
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
  ])('refuse %j', (context, cause) => {
    expect(() => synthesise(context)).toThrow(cause);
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
