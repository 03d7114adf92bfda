import { Stack } from 'aws-cdk-lib';
import { Code, Function as Lambda, Runtime } from 'aws-cdk-lib/aws-lambda';
import { expect, it, onTestFinished } from 'vitest';
import { BattleshipBackend } from '../../lib/index.ts';
import { bundleFunction } from '../../scripts/lambda-bundle.ts';
import { deploy } from '../stack/cloud.ts';
import { httpGateway } from '../stack/gateways.ts';
import { openSocket, startDuel, useEveryOperation } from '../stack/rehearse.ts';
import { newApp, resourcesOf } from '../stack/synth.ts';
import { caller, signUp } from '../support/api.ts';
import { tempFolder } from '../support/cli.ts';
import { playOut } from '../support/play.ts';

it("a team's function can use every tool with grantSupport, and needs all of that grant", async () => {
  const code = tempFolder();
  await bundleFunction('test/fixtures/support-function.ts', code);
  const app = newApp();
  const stack = new Stack(app, 'Team');
  const support = new Lambda(stack, 'Support', {
    code: Code.fromAsset(code),
    handler: 'index.handler',
    runtime: Runtime.NODEJS_24_X,
  });
  new BattleshipBackend(stack, 'Backend').grantSupport(support);
  const assembly = app.synth();
  const cloud = await deploy(assembly.getStackByName('Team').template, assembly.directory);
  onTestFinished(cloud.destroy);
  const [id, { Role }] = resourcesOf(cloud.template, 'Lambda::Function').find(([name]) => name.startsWith('Support'));
  const admin = (tool, ...args) => cloud.invokeDirectly(id, { tool, args });

  const transport = httpGateway(cloud);
  const [rude, polite] = [await signUp(transport, 'Rude'), await signUp(transport, 'Polite')];
  await playOut(rude);
  await startDuel(rude, polite, { fleet: [1] });
  await rude.create({ mode: 'duel', opponent: 'computer' });
  const [theirs, ours] = [await openSocket(cloud, rude), await openSocket(cloud, polite)];
  const report = await polite.ok('POST', '/v1/reports', { playerId: rude.id, reason: 'name' });

  expect(await admin('find', 'rud')).toMatchObject([{ id: rude.id }]);
  expect(await admin('show', rude.id)).toMatchObject({ duels: [{}, {}], reports: await admin('reports') });
  expect((await admin('export', rude.id)).games).toHaveLength(3);
  for (const [tool, ...args] of [['rename', 'Sailor'], ['remove'], ['ban'], ['unban'], ['suspend']])
    await admin(tool, rude.id, ...args);
  expect([theirs.isOpen(), ours.messages.at(-1).game.status]).toEqual([false, 'finished']);
  await admin('unsuspend', rude.id);
  const { code: linkCode } = await admin('recover', rude.id);
  expect((await caller(transport).ok('POST', '/v1/sessions', { code: linkCode })).player.name).toBe('Sailor');
  await admin('resolve', report.id);
  await admin('delete', rude.id);
  await expect(admin('show', rude.id)).rejects.toThrow('No player');
  await useEveryOperation(cloud, transport, admin);
  expect(new Set((await admin('check')).map(({ state }) => state))).toEqual(new Set(['right']));

  expect([cloud.problems, cloud.grants.filter(({ role, used }) => role === Role && !used)]).toEqual([[], []]);
});
