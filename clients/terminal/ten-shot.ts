import { squaresOf, toPoint } from '../../functions/engine/index.ts';
import { collect } from '../sdk/calls.ts';
import type { BattleshipClient, Square, TenShot } from '../sdk/index.ts';
import { chooseToLoad, explainRefusal, FIRE_PROMPT, proofLine, saveAndLeave, squareHint } from './dialogue.ts';
import { labelledGrid } from './grid.ts';
import { formatSquare, parseSquares, plain } from './parse.ts';
import type { Profiles } from './profiles.ts';
import { scoreTable } from './scores.ts';
import { Stopped, type Terminal } from './terminal.ts';

const progress = ({ shotsLeft, score }: TenShot): string => `Shots left: ${shotsLeft}. Score: ${score}.`;

const fleetLines = ({ fleet = [] }: TenShot): string[] =>
  fleet.map((ship) => [ship.name, ...squaresOf(ship).map(toPoint).map(formatSquare)].join(' '));

async function askToLoad(terminal: Terminal, client: BattleshipClient): Promise<TenShot | undefined> {
  const games = await collect(client.games({ mode: 'ten-shot', status: 'playing', limit: 100 }));
  const describe = (game: TenShot, at: number) =>
    `${at + 1}. ${game.label ? `${game.label}: ` : ''}${progress(game)} Last played ${game.updatedAt.slice(0, 10)}.`;
  const chosen = await chooseToLoad(terminal, games, games.map(describe));
  // The list may be out of date, so the chosen game is fetched again.
  return chosen && client.game(chosen);
}

async function askForSquare(terminal: Terminal, game: TenShot): Promise<Square> {
  const question = [...fleetLines(game), FIRE_PROMPT].join('\n');
  const parse = (answer: string) => {
    if (plain(answer) === 'save') throw new Stopped();
    const squares = parseSquares(answer);
    return squares?.length === 1 ? squares[0] : undefined;
  };
  return terminal.ask(question, parse, squareHint(game));
}

async function takeShot(terminal: Terminal, client: BattleshipClient, before: TenShot): Promise<TenShot> {
  const square = await askForSquare(terminal, before);
  try {
    const { ship, game } = await client.fire(before, square);
    terminal.say(ship ? `Hit! You sank the ${ship.name}, for ${ship.points} points.` : 'Miss!');
    if (game.status === 'playing') terminal.say(...labelledGrid(game.grid), progress(game));
    return game;
  } catch (error) {
    explainRefusal(terminal, error, before);
    return client.game(before);
  }
}

function summary(game: TenShot): string[] {
  const sunk = game.sunk.map((ship) => `${ship.name} (${ship.points})`).join(', ') || 'none';
  return [
    'Game over!',
    ...labelledGrid(game.grid),
    `Ships sunk: ${sunk}`,
    `Total score: ${game.score}`,
    'The fleet:',
    ...fleetLines(game),
  ];
}

export async function playTenShot(terminal: Terminal, profiles: Profiles): Promise<void> {
  terminal.say('Welcome to Battleship! You have ten shots, and one hit sinks a ship.');
  const { client, player } = await profiles.askWho(terminal);
  const loaded = await askToLoad(terminal, client);
  let game = loaded ?? (await client.createGame({ mode: 'ten-shot', debug: await terminal.confirm('Debug mode?') }));
  terminal.say(...labelledGrid(game.grid), progress(game));

  try {
    while (game.status === 'playing') game = await takeShot(terminal, client, game);
  } catch (error) {
    if (error instanceof Stopped) return saveAndLeave(terminal, client, game);
    throw error;
  }

  terminal.say(...summary(game), await proofLine(client, game), '', await scoreTable(client, player.id));
  if (!game.ranked) terminal.say(`This ${game.debug ? 'debug' : 'seeded'} game is not ranked.`);
}
