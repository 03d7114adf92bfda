// The cases that every client's proof must pass. test/csharp runs the same file.
import { expect, it } from 'vitest';
import { BattleshipClient } from '../../clients/sdk/index.ts';
import cases from '../../docs/proof-cases.json' with { type: 'json' };

it.each(cases)('$name gives $verdict', async ({ steps, finished, verdict }) => {
  let answer;
  const client = new BattleshipClient({ url: 'http://127.0.0.1', fetch: async () => Response.json(answer) });
  for (const { shot, ...step } of steps) {
    answer = shot ? step : step.game;
    await (shot ? client.fire(finished.id, shot) : client.game(finished.id));
  }
  expect(await client.verify(finished)).toMatchObject(verdict);
});
