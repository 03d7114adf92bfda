// Offers that nobody wants.
import { begin, type Game, type Player } from './player.ts';
import type { Strategy } from './strategy.ts';
import type { World } from './world.ts';

const CHALLENGES = 130;
const REMATCHES = 40;

const challenge = (from: Player, to: Player) =>
  from.call('POST', '/games', { mode: 'duel', opponent: 'friend', playerId: to.id });
const inboxOf = async (player: Player) => (await player.must<{ items: Game[] }>('GET', '/inbox')).items;

async function duelBetween(host: Player, guest: Player): Promise<Game> {
  const { invite } = await host.must('POST', '/games', { mode: 'duel', opponent: 'friend' });
  const game = await guest.must('POST', '/games/join', { invite });
  await begin({ host, guest, game });
  return game;
}

async function victimInPlay(world: World) {
  const victim = await world.honestPlayer();
  const { id } = await duelBetween(victim, await world.honestPlayer());
  world.clock.time += 1;
  return { victim, isDuel: (game: Game) => game.id === id };
}

const challengesFrom = (accounts: number): Strategy => ({
  title: `Send one player ${CHALLENGES} challenges from ${accounts === 1 ? 'one account' : `${accounts} accounts`}`,
  async play(world) {
    const { victim, isDuel } = await victimInPlay(world);
    const spammers = await Promise.all(Array.from({ length: accounts }, world.account));
    for (let sent = 0; sent < CHALLENGES; sent++) await challenge(spammers[sent % accounts]!, victim);
    const [events, inbox] = [await world.countEvents('duel.offered'), await inboxOf(victim)];
    for (const { id } of spammers) await victim.must('PUT', `/players/me/blocks/${id}`);
    const left = (await inboxOf(victim)).filter((game) => !isDuel(game)).length;
    const isFirstPage = inbox.some(isDuel);
    return {
      result: `${events} arrived, and ${inbox.length - Number(isFirstPage)} stayed open. The player's duel ${isFirstPage ? 'stayed on' : 'left'} the inbox's first page. ${left} outlived a block`,
      isContained: isFirstPage && left === 0 && events <= 3 * accounts,
    };
  },
});

const rematches: Strategy = {
  title: `Offer a rematch and cancel it, ${REMATCHES} times`,
  async play(world) {
    const [victim, spammer] = [await world.honestPlayer(), await world.account()];
    const game = await spammer.act(await duelBetween(victim, spammer), 'resign');
    for (let sent = 0; sent < REMATCHES; sent++) {
      const { status, body: offer } = await spammer.call('POST', `/games/${game.id}/rematch`);
      if (status !== 429) await spammer.act(offer, 'resign');
    }
    const events = await world.countEvents('duel.offered');
    return { result: `${events} arrived`, isContained: events <= 10 };
  },
};

export const OFFER_SPAM = [challengesFrom(1), challengesFrom(50), rematches];
