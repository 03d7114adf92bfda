import { execFileSync } from 'node:child_process';
import { spawnServer } from '../../bench/support/process.ts';

export default async function startMoto(project) {
  const command = execFileSync('bash', ['scripts/python-tools.sh'], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  }).trim();
  const moto = await spawnServer(['test/support/moto_server.py'], { command });
  project.provide('dynamodbUrl', moto.url);
  return () => moto.stop();
}
