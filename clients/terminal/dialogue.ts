// The questions and the closing lines that ten-shot and the duel share.
import { type BattleshipClient, type Coverage, type Game, type GameOf, isError, type Mode } from '../sdk/index.ts';
import { parseNumber } from './parse.ts';
import type { Terminal } from './terminal.ts';

export const FIRE_PROMPT = 'Please enter the next square to fire at:';
export const SQUARE_HINT =
  'Type a row and a column from 1 to 10, such as 3 5 or C5. Type save to stop and keep the game.';

/** Asks "new or load" only when the player has an unfinished game of this mode. */
export async function askToLoad<M extends Mode>(
  terminal: Terminal,
  client: BattleshipClient,
  mode: M,
  describe: (game: GameOf<M>) => string,
) {
  const games: GameOf<M>[] = [];
  for await (const game of client.games({ mode, limit: 100 })) {
    if (game.status !== 'finished') games.push(game);
  }
  if (
    games.length === 0 ||
    (await terminal.choose('New game or load one? (new/load)', ['new game', 'load one', 'load game'])) === 'new game'
  ) {
    return undefined;
  }
  if (games.length > 1)
    terminal.say(
      ...games.map((game, index) => `${index + 1}. ${game.label ? `${game.label}: ` : ''}${describe(game)}`),
    );
  const chosen =
    games.length > 1 ? await terminal.ask('Which one?', (answer) => games[(parseNumber(answer) ?? 0) - 1]) : games[0]!;
  // The list may lag.
  return client.game<M>(chosen.id);
}

/** Tells the player why a shot was refused, or throws if that is not what went wrong. */
export function explainRefusal(terminal: Terminal, error: unknown): void {
  if (isError(error, 'already-fired')) terminal.say("You can't fire at that square again.");
  else if (isError(error, 'off-board')) terminal.say('That square is off the grid. Rows and columns run from 1 to 10.');
  else if (isError(error, 'game-over', 'not-your-turn', 'wrong-length')) terminal.say(error.message);
  else throw error;
}

export async function saveAndLeave(terminal: Terminal, client: BattleshipClient, game: Game): Promise<void> {
  await client.save(game);
  terminal.say('Game saved. Play again under the same name to load it.');
}

const VERIFIED: Record<Coverage, string> = {
  whole: 'Verified: no ship moved, and every answer was true.',
  partial: 'Verified: no ship moved, and every answer was true, since this computer first saw the game.',
  none: 'The answers match the fleet, but this computer kept nothing to check it against.',
};

export async function proofLine(client: BattleshipClient, game: Game): Promise<string> {
  const proof = await client.verify(game);
  await client.forgetProof(game);
  return proof.ok ? VERIFIED[proof.coverage] : `This game did NOT verify. ${proof.detail}`;
}
