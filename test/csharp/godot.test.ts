// The GDScript client that was written from the guide "Writing a client".
import { cpSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import cases from '../../docs/proof-cases.json' with { type: 'json' };
import { launch, tempFolder } from '../support/cli.ts';
import { playInTypeScript, startServer } from './support.ts';

/** Resolves to the last line that the script printed. Godot exits with 0 even if a script does not parse. */
async function runGodot(script, variables) {
  // Godot writes its logs into the working folder, so it runs on a copy of the examples.
  const cwd = tempFolder();
  cpSync('examples/godot', join(cwd, 'examples/godot'), { recursive: true });
  const env = { ...process.env, HOME: cwd, ...variables };
  const { code, stdout, stderr } = await launch(['-s', `examples/godot/${script}`], {
    command: 'godot3-server',
    env,
    cwd,
  }).done;
  expect(code, stdout + stderr).toBe(0);
  return stdout.trim().split('\n').at(-1);
}

it('plays a duel with a TypeScript player by pushes, and verifies it', async () => {
  const { url } = await startServer();
  const [line, { game }] = await Promise.all([
    runGodot('duel.gd', { BATTLESHIP_URL: url }),
    playInTypeScript(url, {}, 'hard'),
  ]);
  const [, winner, pushes] = /^Winner: (\w+)\. Proof: whole\. Pushes: (\d+)\.$/.exec(line);
  expect([winner, game.winner].sort()).toEqual(['opponent', 'you']);
  expect(Number(pushes)).toBeGreaterThan(game.shots.length / 2);
});

it('gives the verdict of each shared case', async () => {
  const line = await runGodot('check_cases.gd', { PROOF_CASES: resolve('docs/proof-cases.json') });
  expect(line).toBe(`${cases.length} of ${cases.length} cases pass.`);
});
