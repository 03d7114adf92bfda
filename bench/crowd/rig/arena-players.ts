// What the simulated players of an arena do.
import type { BattleshipClient, Duel } from '../../../clients/sdk/index.ts';
import type { Random } from '../../../functions/engine/index.ts';
import { MINUTE, SECOND } from '../../../functions/platform/time.ts';
import { sleep } from '../../support/virtual-clock.ts';

/** Few shots keep the run short, and long turns give a game the usual length. Shots cost the same in an arena as anywhere. */
export const RULES = { size: 6, fleet: [2], turnSeconds: 600 };

const FLEET = [{ row: 0, col: 0, length: 2, horizontal: true }];
const SLOW_TURN_MS = 9 * MINUTE;

/** A player who finds that their game has ended simply goes on. */
const unlessOver = (error: { code?: string }) => (error.code === 'game-over' ? undefined : Promise.reject(error));

export class ArenaPlayers {
  readonly waitsMs: number[] = [];
  /** How often the SDK threw each error code, because it was refused or ran out of retries. */
  readonly errors: Record<string, number> = {};
  /** By game: how the second player to learn of it joins the first. */
  readonly #tables = new Map<string, (second: BattleshipClient) => Promise<void>>();
  #gamesPlayed = 0;
  #lastGames = 0;

  constructor(
    private readonly arenaId: string,
    private readonly endsAt: number,
    private readonly random: Random,
    private readonly now: () => number,
  ) {}

  /**
   * Every third game that begins in the last three minutes is slow, and ends too late or only just in time. The first is the
   * slowest, so that even a small run has a late game.
   */
  #slowTurnMs(): number | undefined {
    if (this.now() <= this.endsAt - 3 * MINUTE) return undefined;
    const number = this.#lastGames++;
    return number % 3 === 0 ? SLOW_TURN_MS - ((number / 3) % 6) * MINUTE : undefined;
  }

  async #playOut(players: readonly BattleshipClient[], game: Duel): Promise<void> {
    const { random } = this;
    // Each number under 100 comes once in a hundred games, and 0 comes first. So even a small run has a no-show.
    const fate = (37 * this.#gamesPlayed++) % 100;
    const isNoShow = fate < 4;
    const shots = isNoShow ? 0 : fate < 8 ? 1 : 3;
    const turnMs = (shots === 3 && this.#slowTurnMs()) || 40 * SECOND + random(80 * SECOND);
    for (const player of isNoShow ? players.slice(1) : players) {
      await sleep(random(10 * SECOND));
      await player.placeFleet(game, FLEET);
      await player.start(game);
    }
    const order = game.first === 'you' ? players : players.toReversed();
    for (let shot = 0; shot < shots; shot++) {
      await sleep(turnMs);
      await order[shot % 2]!.fire(game, { row: 0, col: shot >> 1 });
    }
    if (shots === 3) return;
    const { deadline } = await players[1]!.game(game);
    if (deadline) await sleep(Date.parse(deadline) - this.now() + SECOND);
  }

  /** Resolves when the game is over. */
  #sitDown(player: BattleshipClient, game: Duel): Promise<void> {
    const join = this.#tables.get(game.id);
    if (join) return join(player);
    return new Promise((resolve, reject) => {
      this.#tables.set(game.id, (second) => {
        this.#tables.delete(game.id);
        const played = this.#playOut([player, second], game).catch(unlessOver);
        played.then(resolve, reject);
        return played;
      });
      // The opponent may never learn of the game.
      void sleep(MINUTE).then(() => this.#tables.delete(game.id) && resolve());
    });
  }

  /** Plays one game after another, until the arena ends. */
  async play(player: BattleshipClient): Promise<void> {
    await sleep(this.random(2 * MINUTE));
    while (this.now() < this.endsAt) {
      const askedAt = performance.now();
      try {
        const game = await player.findOpponent({ arenaId: this.arenaId });
        this.waitsMs.push(performance.now() - askedAt);
        if (game.status !== 'finished') await this.#sitDown(player, game);
      } catch (error) {
        const { code = 'other' } = error as { code?: string };
        if (this.now() < this.endsAt) this.errors[code] = (this.errors[code] ?? 0) + 1;
      }
      await sleep(5 * SECOND + this.random(15 * SECOND));
    }
  }
}
