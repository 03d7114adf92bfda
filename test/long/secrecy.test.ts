import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fastRandom } from '../../bench/support/fast-random.ts';
import { arrange, gridOf, Refusal, randomFleet } from '../../functions/engine/index.ts';
import { pick, shuffled } from '../../functions/engine/random.ts';
import { TEN_SHOT_RULES } from '../../functions/engine/ten-shot.ts';
import { writeGame } from '../../functions/games/store.ts';
import { anyRulesWith, anySeed, SIZES, SWITCHES } from '../support/arbitraries.ts';
import { useBackend } from '../support/backend.ts';
import { openSocket } from '../support/play.ts';
import { atRevision } from '../support/revision.ts';

// Two games differ only in squares that are never fired at. All that the shooter, a spectator or staff are sent must
// then be equal.
const backend = atRevision(useBackend());

/** A fleet and its twin with one ship moved, and the squares that cannot tell them apart. */
function twinFleets(rules, random) {
  const { squares, placementsOf, footprint, toPoint } = gridOf(rules);
  const ships = randomFleet(rules, random);
  for (;;) {
    const index = random(ships.length);
    const twin = ships.with(index, pick(placementsOf(ships[index].length), random).ship);
    const [a, b] = [footprint(ships[index]), footprint(twin[index])];
    const safe = shuffled(
      squares.filter((square) => a.has(square) === b.has(square)),
      random,
    ).map(toPoint);
    if (safe.length < squares.length && !(arrange(twin, rules) instanceof Refusal))
      return { fleets: [ships, twin], safe };
  }
}

const masked = (transcript) =>
  JSON.stringify(transcript, (key, value) =>
    /^(id|\w+Ids?|commitment|ownCommitment|shareCode)$/.test(key) ? typeof value : value,
  ).replace(/"[\da-f]{24}":/g, '"a player\'s id":');

const rewrite = (game, change) =>
  backend.inContext(async (context) => {
    const record = await backend.peek(game);
    await writeGame(context, record, { ...record, game: { ...record.game, ...change } });
  });

const heard = [];

async function eventsOf(game) {
  const latest = await backend.newEvents();
  heard.push(...latest);
  return heard.filter(({ gameId }) => gameId === game.id);
}

async function lookAround(player, game) {
  // A compressed length would differ with the random ids.
  const headers = { 'accept-encoding': 'identity' };
  const { code } = await player.act(game, 'share');
  const look = (viewer) => (path) => viewer.call('GET', `/v1/${path}`, undefined, { headers });
  const profiles = [player.id, game.opponent?.id ?? player.id].flatMap((id) => [
    `players/${id}`,
    `players/${id}/ratings`,
  ]);
  const answers = await Promise.all([
    ...[`games/${game.id}`, `games/${game.id}/score`, 'games'].map(look(player)),
    ...[`shared/${code}`, ...profiles].map(look(backend.anyone)),
    ...[`games/${game.id}`, `players/${player.id}/games`].map((path) =>
      backend.staff.call('GET', `/admin/v1/${path}`, undefined, { headers }),
    ),
  ]);
  return answers.map(({ status, body, headers }) => [status, body, headers.get('content-length')]);
}

it('in ten-shot', async () => {
  const property = fc.asyncProperty(anySeed, async (seed) => {
    const { fleets, safe } = twinFleets(TEN_SHOT_RULES, fastRandom(seed));
    async function transcriptOf(ships) {
      const player = await backend.signUp();
      const game = await player.create();
      await rewrite(game, { ships });
      const transcript = [game];
      for (const shot of [...safe.slice(0, 8), safe[0]])
        transcript.push((await player.attempt(game, 'shots', shot)).body);
      const seen = [transcript, await player.act(game, 'save'), await lookAround(player, game)];
      for (const shot of safe.slice(8, 10)) await player.attempt(game, 'shots', shot);
      const events = await eventsOf(game);
      expect(events).toHaveLength(1);
      return masked([seen, events]);
    }
    const [one, other] = await Promise.all(fleets.map(transcriptOf));
    expect(one).toBe(other);
  });
  await fc.assert(property, { seed: 9, numRuns: 12 });
});

// Each size is played with and without a clock, and the switches take turns, so that each of them meets both.
const DUELS = SIZES.flatMap((size) =>
  [false, true].map((hasClock) => ({ size, hasClock, ...SWITCHES[(size + (hasClock ? 3 : 0)) % SWITCHES.length] })),
);

it.each(DUELS)(
  'in a duel with %j, by response, push, event, preview, profile, shared view and staff view',
  async (fixed) => {
    const property = fc.asyncProperty(anyRulesWith(fixed), anySeed, async (rules, seed) => {
      const random = fastRandom(seed);
      const [hidden, own] = [twinFleets(rules, random), twinFleets(rules, random)];
      const first = random(2);

      async function transcriptOf(ships) {
        const [watcher, hider] = [await backend.signUp('Watcher'), await backend.signUp('Hider')];
        let game = await hider.create({ mode: 'duel', opponent: 'friend', rules });
        const { invite } = game;
        await rewrite(game, { first, turn: first });
        const { messages, pushed } = await openSocket(watcher);
        await hider.act(game, 'fleet', { ships });
        const transcript = [await backend.anyone.ok('GET', `/v1/invites/${invite}`)];
        transcript.push(await watcher.ok('POST', '/v1/games/join', { invite }));
        await hider.act(game, 'fleet', { ships });
        // The hider's own code must hide the hider's own fleet.
        const { code } = await hider.act(game, 'share');
        transcript.push(await watcher.act(game, 'fleet', { ships: own.fleets[0] }));
        await hider.act(game, 'start');
        game = await watcher.act(game, 'start');

        const squares = new Map([
          [watcher, [...hidden.safe]],
          [hider, [...own.safe]],
        ]);
        for (let turns = 0; turns < 14; turns++) {
          const player = game.turn === 'you' ? watcher : hider;
          const { salvoSize = 1 } = await player.get(game);
          // Salvos can use up the safe squares of a small board.
          if (squares.get(player).length < salvoSize) break;
          const shots = squares.get(player).splice(0, salvoSize);
          const answer = await (rules.salvo
            ? player.act(game, 'salvos', { shots })
            : player.act(game, 'shots', shots[0]));
          game = await watcher.get(game);
          transcript.push(player === watcher && answer, game, await backend.anyone.ok('GET', `/v1/shared/${code}`));
        }
        await pushed(({ version }) => version === game.version);
        expect(game.status).toBe('playing');
        const seen = [transcript, [...messages], await lookAround(watcher, game)];
        // The ending shows the fleet to the players, but must not show it in an event.
        await hider.act(game, 'resign');
        const events = await eventsOf(game);
        expect(events.at(-1).type).toBe('game.finished');
        for (const secret of [invite, watcher.token, hider.token])
          expect(JSON.stringify(events)).not.toContain(secret.split('.').at(-1));
        return masked([seen, events]);
      }
      const [one, other] = await Promise.all(hidden.fleets.map(transcriptOf));
      expect(one).toBe(other);
    });
    await fc.assert(property, { seed: 10 + fixed.size, numRuns: 1, unbiased: true, endOnFailure: true });
  },
);
