// The questions and the closing lines that ten-shot and the duel share.
import { type BattleshipClient, type Game, isError } from '../sdk/index.ts';
import { describeCoverage } from '../words/endings.ts';
import { describeMaintenance } from '../words/service.ts';
import { parseNumber } from './parse.ts';
import { parseChoice, type Terminal } from './terminal.ts';

export const FIRE_PROMPT = 'Please enter the next square to fire at:';

export const squareHint = ({ grid }: Game): string =>
  `Type a row and a column from 1 to ${grid.length}, such as 3 5 or C5. Type save to stop and keep the game.`;

/**
 * Asks whether to start a new game or load one, if there is any to load. If there are several, it prints `list`, which
 * numbers them from 1, and asks which. Without `list`, the caller has printed one already, so a number answers the
 * first question too.
 */
export async function chooseToLoad<T extends object>(
  terminal: Terminal,
  games: readonly T[],
  list?: readonly string[],
): Promise<T | undefined> {
  if (games.length === 0) return undefined;
  const numbered = (answer: string) => games[(parseNumber(answer) ?? 0) - 1];
  const choice = await terminal.ask(
    'New game or load one? (new/load)',
    (answer) => parseChoice(answer, ['new game', 'load one', 'load game']) ?? (list ? undefined : numbered(answer)),
  );
  if (choice === 'new game') return undefined;
  if (typeof choice !== 'string') return choice;
  if (games.length === 1) return games[0];
  terminal.say(...(list ?? []));
  return terminal.ask('Which one?', numbered);
}

/** Tells the player why a shot was refused, or throws if that is not what went wrong. */
export function explainRefusal(terminal: Terminal, error: unknown, { grid }: Game): void {
  if (isError(error, 'already-fired')) terminal.say("You can't fire at that square again.");
  else if (isError(error, 'off-board'))
    terminal.say(`That square is off the grid. Rows and columns run from 1 to ${grid.length}.`);
  else if (isError(error, 'not-your-turn')) terminal.say('That turn has been taken, so nothing was fired.');
  else if (isError(error, 'game-over', 'wrong-length')) terminal.say(error.message);
  else if (isError(error, 'maintenance')) terminal.say(describeMaintenance(error.message), 'Nothing was fired.');
  else throw error;
}

export async function saveAndLeave(terminal: Terminal, client: BattleshipClient, game: Game): Promise<void> {
  await client.save(game);
  terminal.say('Game saved. Play again under the same name to load it.');
}

export async function proofLine(client: BattleshipClient, game: Game): Promise<string> {
  const proof = await client.verify(game);
  await client.forgetProof(game);
  return proof.ok ? describeCoverage(proof.coverage, 'computer') : `This game did NOT verify. ${proof.detail}`;
}
