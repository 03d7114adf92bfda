// The checks that are written in C#, in Runner/.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import cases from '../../docs/proof-cases.json' with { type: 'json' };
import { OPERATIONS } from '../support/contract.ts';
import { RUNTIMES } from './build.ts';
import { runCheck, startServer } from './support.ts';

/** The methods of a class that take only a server's address. Each fails by throwing. */
function checksIn(name) {
  const source = readFileSync(`test/csharp/Runner/${name}.cs`, 'utf8');
  const found = [...source.matchAll(/public static async Task (\w+)\(string (?:url|_)\)/g)];
  expect(found).not.toEqual([]);
  return found.map(([, method]) => `${name}.${method}`);
}

describe.each(Object.keys(RUNTIMES))('on %s', (runtime) => {
  // Thai has another calendar, and Swedish another minus sign and a decimal comma.
  const env = { CULTURE: runtime === 'Mono' ? 'th-TH' : 'sv-SE' };

  it.each(checksIn('Retries'))('%s', (check) => runCheck(runtime, [check, ''], env));

  it.each(['Calls', 'Proofs'].flatMap(checksIn))('%s', async (check) => {
    await runCheck(runtime, [check, (await startServer({ now: '2030-01-31T18:00:00Z' })).url], env);
  });

  it.each(checksIn('Live'))('%s', { timeout: 30_000 }, async (check) => {
    await runCheck(runtime, [check, (await startServer()).url], env);
  });

  it('the proof gives the verdict of each shared case', async () => {
    const verdicts = await runCheck(runtime, ['Proofs.PassTheSharedCases', 'docs/proof-cases.json'], env);
    expect(verdicts).toEqual(cases.map(({ name, verdict }) => ({ name, verdict })));
  });
});

it('the client has a method for each route, and each takes a cancellation token', () => {
  const members = readFileSync('.tools/csharp/bin/Battleship.Client/debug/Battleship.Client.xml', 'utf8');
  const methods = [...members.matchAll(/"M:Battleship\.BattleshipClient\.(\w+)Async\((.*?)\)"/g)];
  const names = methods.map(([, name]) => name.toLowerCase());
  expect(OPERATIONS.filter(({ operationId }) => !names.includes(operationId.toLowerCase()))).toEqual([]);
  expect(methods.filter(([, , parameters]) => !parameters.endsWith('CancellationToken'))).toEqual([]);
});
