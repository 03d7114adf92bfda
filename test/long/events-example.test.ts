import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { deploy } from '../stack/cloud.ts';
import { httpGateway } from '../stack/gateways.ts';
import { startDuel } from '../stack/rehearse.ts';
import { resourcesOf } from '../stack/synth.ts';
import { signUp } from '../support/api.ts';
import { sampleFolder } from '../support/samples.ts';

it('the app in docs/guides/react-to-events.md hears each turn, and counts each win once', async () => {
  const folder = sampleFolder('docs/guides/react-to-events.md');
  const outdir = `${folder}/cdk.out`;
  execFileSync('node', ['--import', 'tsx', 'app.ts'], {
    cwd: folder,
    env: { ...process.env, CDK_OUTDIR: outdir },
    stdio: 'pipe',
  });
  // Lambda takes a .js file for CommonJS, and this checkout would not.
  writeFileSync(`${outdir}/package.json`, '{}');
  const cloud = await deploy(JSON.parse(readFileSync(`${outdir}/MyGame.template.json`, 'utf8')), outdir);
  onTestFinished(cloud.destroy);
  const runtimes = resourcesOf(cloud.template, 'Lambda::Function').map(([, { Runtime }]) => Runtime);
  expect(new Set(runtimes)).toEqual(new Set(['nodejs24.x']));
  const said = (pattern) => cloud.logs.join('').match(pattern) ?? [];

  const transport = httpGateway(cloud);
  const [ada, bob] = [await signUp(transport), await signUp(transport)];
  const turns = [];
  for (let round = 0; round < 2; round++) {
    const duel = await startDuel(bob, ada, { fleet: [1] });
    if (duel.first !== 'you') {
      await bob.act(duel, 'shots', { row: 9, col: 9 });
      turns.push(bob.id);
    }
    await ada.act(duel, 'shots', { row: 0, col: 0 });
    turns.push(ada.id);
    await cloud.runStreams();
  }
  await expect.poll(() => said(/\w+(?=: your turn)/g)).toEqual(turns);

  // The streams deliver everything a second time.
  const [{ FunctionName }] = resourcesOf(cloud.template, 'Lambda::EventSourceMapping').map(([, mapping]) => mapping);
  await cloud.invokeDirectly(FunctionName, { Records: cloud.followed });
  await expect.poll(() => said(/\w+ has won \d+/g)).toEqual([1, 2, 2, 2].map((wins) => `${ada.id} has won ${wins}`));
  expect(cloud.problems).toEqual([]);
});
