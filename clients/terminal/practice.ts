import { formatGrid } from '../../functions/engine/index.ts';
import { type BattleshipClient, type ErrorCode, type Game, isError, type ShotOutcome } from '../sdk/index.ts';
import { parseNumber } from './parse.ts';
import type { Profiles } from './profiles.ts';
import type { Terminal } from './terminal.ts';

const CANNOT_PLACE = "Can't put a ship there!";

const boardOf = (game: Game): string => formatGrid(game.grid).slice(0, -1);

/** If the server refuses the call with a code in `replies`, this prints that reply and gives undefined. */
async function unlessRefused<T>(terminal: Terminal, call: Promise<T>, replies: Partial<Record<ErrorCode, string>>) {
  try {
    return await call;
  } catch (error) {
    const reply = isError(error) && replies[error.code];
    if (!reply) throw error;
    terminal.say(reply);
    return undefined;
  }
}

async function addShip(terminal: Terminal, client: BattleshipClient, game: Game): Promise<void> {
  const ship = {
    row: await terminal.ask('Starting in which row?', parseNumber),
    col: await terminal.ask('Starting in which column?', parseNumber),
    length: await terminal.ask('How long?', parseNumber),
    horizontal: (await terminal.choose('Horizontal (h) or vertical (v)?', ['horizontal', 'vertical'])) === 'horizontal',
  };
  const replies = { 'off-board': CANNOT_PLACE, overlap: CANNOT_PLACE, 'wrong-length': CANNOT_PLACE };
  const placed = await unlessRefused(terminal, client.placeShip(game, ship), replies);
  if (placed) terminal.say('New ship added!', boardOf(placed));
}

export async function playPractice(terminal: Terminal, profiles: Profiles): Promise<void> {
  const { client } = await profiles.anonymous();
  let game = await client.createGame({ mode: 'practice' });
  terminal.say('Welcome to Battleship!', boardOf(game));

  while (game.status === 'placing') {
    while (await terminal.confirm('Add a new ship?')) await addShip(terminal, client, game);
    game =
      (await unlessRefused(terminal, client.start(game), {
        'fleet-incomplete': 'You need a ship of length 3 to play!',
      })) ?? game;
  }
  terminal.say("Ok, let's play!");

  while (game.status === 'playing') {
    const square = {
      row: await terminal.ask('Input row', parseNumber),
      col: await terminal.ask('Input column', parseNumber),
    };
    const replies = { 'already-fired': 'You already tried that', 'off-board': 'Invalid coordinates' };
    const outcome: ShotOutcome<'practice'> | undefined = await unlessRefused(
      terminal,
      client.fire(game, square),
      replies,
    );
    if (!outcome) continue;
    game = outcome.game;
    terminal.say(outcome.result === 'miss' ? 'Miss!' : 'Hit!', boardOf(game));
  }
  await client.forgetProof(game);
  terminal.say('Game over!');
}
