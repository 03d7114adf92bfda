// Shows that the rehearsal can fail: each case takes one part out of the template, and checks what the rehearsal reports.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { rehearse, WITH_SIGN_IN } from '../stack/rehearse.ts';
import { resourcesOf, synthesise } from '../stack/synth.ts';

const FLAGS = JSON.parse(readFileSync('node_modules/aws-cdk-lib/recommended-feature-flags.json', 'utf8'));
const { template, outdir } = synthesise({ ...FLAGS, events: true, ...WITH_SIGN_IN });

function rehearseChanged(change, options?) {
  const changed = structuredClone(template);
  change(changed.Resources);
  return rehearse(changed, outdir, options);
}

it('a stack with events, and the feature flags that `cdk init` sets, is faulted only for an added grant', async () => {
  const [[id, { Roles }]] = resourcesOf(template, 'IAM::Policy');
  const problems = await rehearseChanged((resources) =>
    resources[id].Properties.PolicyDocument.Statement.push({ Action: 'dynamodb:Scan', Resource: '*' }),
  );
  expect(problems).toEqual([`${Roles[0].Ref} never used dynamodb:Scan on *`]);
});

// Each removal has a title, a function that makes it, and the reason that the rehearsal must give.

const grants = resourcesOf(template, 'IAM::Policy').flatMap(([id, { PolicyDocument }]) =>
  PolicyDocument.Statement.flatMap((statement, at) =>
    ['Action', 'Resource'].flatMap((field) => {
      const values = [statement[field]].flat();
      if (field === 'Resource' && values.length === 1) return [];
      return values.map((value, index) => ({
        title: `${id} statement ${at} ${field === 'Action' ? value : `resource ${index}`}`,
        remove(resources) {
          resources[id].Properties.PolicyDocument.Statement[at][field] = values.toSpliced(index, 1);
        },
        reason: `is not granted ${field === 'Action' ? value : ''}`,
      }));
    }),
  ),
);

const variables = resourcesOf(template, 'Lambda::Function').flatMap(([id, { Environment }]) =>
  Object.keys(Environment.Variables).map((name) => ({
    title: `${id} ${name}`,
    remove: (resources) => delete resources[id].Properties.Environment.Variables[name],
    reason: `${name} is not set`,
  })),
);

const wholeResources = (type, reasonFor) =>
  resourcesOf(template, type).map(([id, properties]) => ({
    title: id,
    remove: (resources) => delete resources[id],
    reason: reasonFor(properties),
  }));

// A request for one of the web game's routes falls through to the API function, which does not serve the page or its files.
const routes = wholeResources('ApiGatewayV2::Route', ({ RouteKey }) =>
  RouteKey.startsWith('GET') ? 'The web function serves' : 'No route for',
);
const permissions = wholeResources('Lambda::Permission', () => 'may not invoke');
const streams = wholeResources('Lambda::EventSourceMapping', ({ EventSourceArn }) =>
  /Games/.test(JSON.stringify(EventSourceArn)) ? 'The follower tells' : 'was never sent',
);

const [gamesStream] = resourcesOf(template, 'Lambda::EventSourceMapping').find(([id]) => id.includes('Games'));
const streamSettings = Object.entries({
  FilterCriteria: 'An ordinary move invokes no follower',
  DestinationConfig: 'is not granted s3:ListBucket on undefined',
  MaximumRetryAttempts: 'A failed record would block its shard',
  FunctionResponseTypes: 'The failure bucket keeps the bad record alone',
}).map(([name, reason]) => ({
  title: name,
  remove: (resources) => delete resources[gamesStream].Properties[name],
  reason,
}));

/** One removal of each kind, and the scene that needs the removed part. */
const SAMPLES = [
  [grants, /apiHandler.* dynamodb:PutItem/, 'keepAccount'],
  [grants, /staffHandler.* dynamodb:Scan/, 'workAsStaff'],
  [variables, /webHandler.* SOCKET_URL/, 'visitSite'],
  [routes, /GETassets/, 'visitSite'],
  [permissions, /Sweep/, 'leaveWorkToTheSweeper'],
  [streams, /Games/, 'abandonDuel'],
  [streamSettings, /FilterCriteria/, 'abandonDuel'],
  [streamSettings, /DestinationConfig/, 'leaveWorkToTheFollower'],
  [streamSettings, /MaximumRetryAttempts/, 'leaveWorkToTheFollower'],
  [streamSettings, /FunctionResponseTypes/, 'leaveWorkToTheFollower'],
];

const REMOVALS = process.env.EVERY_REMOVAL
  ? [grants, variables, routes, permissions, streams, streamSettings].flat()
  : SAMPLES.map(([kind, pattern, only]) => ({ ...kind.find(({ title }) => pattern.test(title)), only }));

describe('the rehearsal says why it fails', () => {
  it.each(REMOVALS.map((removal) => [removal.title, removal]))(
    'without %s',
    async (_title, { remove, reason, only }) => {
      expect((await rehearseChanged(remove, { only })).join('\n')).toContain(reason);
    },
  );
});
