import { expect, it } from 'vitest';
import { useBackend } from '../support/backend.ts';
import { atRevision } from '../support/revision.ts';

const backend = useBackend();

it("a flood of extended challenges pushes out its own oldest, and not a friend's that an old app can show", async () => {
  const [target, friend] = [await backend.signUp(), await backend.signUp()];
  const challenge = { mode: 'duel', opponent: 'friend', playerId: target.id };
  const wanted = await friend.create(challenge);

  const flood = [];
  while (flood.length < 51) {
    const sender = await atRevision(backend).signUp();
    for (const _ of [1, 2, 3]) flood.push({ sender, game: await sender.create({ ...challenge, ruleSet: 'quick' }) });
  }

  expect((await target.ok('GET', '/v1/inbox')).items).toMatchObject([{ id: wanted.id }]);
  const statuses = await Promise.all(
    flood.slice(0, 3).map(async ({ sender, game }) => (await sender.get(game)).status),
  );
  expect(statuses).toEqual(['finished', 'finished', 'waiting']);
});
