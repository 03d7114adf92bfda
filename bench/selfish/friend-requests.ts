// Friend requests that nobody wants.
import type { Strategy } from './strategy.ts';

const REQUESTS = 100;
const FRIENDS = '/players/me/friends';

const requestsFrom = (accounts: number): Strategy => ({
  title: `Ask one player to be a friend and withdraw, ${REQUESTS} times, from ${accounts === 1 ? 'one account' : `${accounts} accounts`}`,
  async play(world) {
    const victim = await world.honestPlayer();
    const spammers = await Promise.all(Array.from({ length: accounts }, world.account));
    let arrived = 0;
    for (let sent = 0; sent < REQUESTS; sent++) {
      const spammer = spammers[sent % accounts]!;
      if ((await spammer.call('PUT', `${FRIENDS}/${victim.id}`)).status !== 429) arrived++;
      await spammer.must('DELETE', `${FRIENDS}/${victim.id}`);
    }
    const events = await world.countEvents('friend.requested');
    return {
      result: `${arrived} arrived, and caused ${events} events`,
      isContained: arrived <= 5 * accounts && events <= Math.min(accounts, 20),
    };
  },
});

export const FRIEND_SPAM = [requestsFrom(1), requestsFrom(50)];
