import { type BattleshipClient, type Duel, isError, type Shot, type Square } from '../sdk/index.ts';
import { askToLoad, explainRefusal, FIRE_PROMPT, proofLine, SQUARE_HINT, saveAndLeave } from './dialogue.ts';
import { askForFleet, setUpDuel } from './duel-setup.ts';
import { FollowedGame } from './followed-game.ts';
import { labelledGrid, sideBySide } from './grid.ts';
import { formatSquare, parseSquares, plain } from './parse.ts';
import type { Profiles } from './profiles.ts';
import { Stopped, type Terminal } from './terminal.ts';

const opponentOf = (game: Duel): string => game.opponent?.name ?? 'an opponent';

const boards = ({ grid, ownGrid }: Duel): string[] =>
  sideBySide(['      Their waters', ...labelledGrid(grid)], ['      Your fleet', ...labelledGrid(ownGrid)]);

function describeShot(who: string, shot: Shot): string {
  const outcome = shot.ship ? `sank a ship of length ${shot.ship.length}!` : shot.result === 'hit' ? 'hit!' : 'miss.';
  return `${who} fired at ${formatSquare(shot)}: ${outcome}`;
}

function ending(game: Duel): string {
  if (!game.winner) return 'The duel ended before its first shot. Nobody wins.';
  const won = game.winner === 'you';
  const loser = won ? opponentOf(game) : 'You';
  const cause = {
    resigned: `${loser} resigned.`,
    timeout: `${loser} ran out of time.`,
    sunk: 'The last ship has sunk.',
  }[game.endedBy];
  return `${cause} ${won ? 'You win!' : 'You lose.'}`;
}

function askForShots(terminal: Terminal, { game, over }: FollowedGame): Promise<Square[] | 'resign'> {
  const count = game.salvoSize ?? 1;
  const parse = (answer: string) => {
    if (plain(answer) === 'save') throw new Stopped();
    const squares = parseSquares(answer);
    return plain(answer) === 'resign' ? 'resign' : squares?.length === count ? squares : undefined;
  };
  const question = count > 1 ? `Please enter the next ${count} squares to fire at, on one line:` : FIRE_PROMPT;
  return terminal.ask(question, parse, `${SQUARE_HINT} Type resign to give up.`, over);
}

async function takeTurn(terminal: Terminal, client: BattleshipClient, duel: FollowedGame): Promise<void> {
  try {
    const squares = await askForShots(terminal, duel);
    if (squares === 'resign') return duel.update(await client.resign(duel.game));
    const fired = duel.game.shots.length;
    const { game } = await (duel.game.rules.salvo
      ? client.salvo(duel.game, squares)
      : client.fire(duel.game, squares[0]!));
    duel.update(game);
    terminal.say(...game.shots.slice(fired).map((shot) => describeShot('You', shot)));
  } catch (error) {
    if (duel.over.aborted && error === duel.over.reason) return;
    explainRefusal(terminal, error);
    duel.update(await client.game(duel.game));
  }
}

async function getReady(terminal: Terminal, client: BattleshipClient, duel: FollowedGame): Promise<void> {
  if (duel.game.invite) terminal.say(`Your invite code is ${duel.game.invite}`);
  await duel.until((game) => game.status !== 'waiting', `Waiting for ${opponentOf(duel.game)}...`);
  if (duel.game.status === 'placing' && !duel.game.ready.you) {
    terminal.say(`You are playing ${opponentOf(duel.game)}.`);
    try {
      await client.placeFleet(duel.game, await askForFleet(terminal, duel.game.rules));
      duel.update(await client.start(duel.game));
    } catch (error) {
      if (!isError(error, 'game-over', 'already-started')) throw error;
      duel.update(await client.game(duel.game));
    }
  }
  await duel.until((game) => game.status === 'playing', `Waiting for ${opponentOf(duel.game)} to place their fleet...`);
}

async function fight(terminal: Terminal, client: BattleshipClient, duel: FollowedGame): Promise<void> {
  await getReady(terminal, client, duel);
  let told = duel.game.shots.length > 0 ? duel.game.incoming.length : 0;
  for (;;) {
    await duel.until((game) => game.turn === 'you', `Waiting for ${opponentOf(duel.game)} to fire...`);
    const { game } = duel;
    const { incoming } = game;
    terminal.say(...incoming.slice(told).map((shot) => describeShot(opponentOf(game), shot)), ...boards(game));
    told = incoming.length;
    if (game.status === 'finished') break;
    await takeTurn(terminal, client, duel);
  }
  terminal.say(ending(duel.game), ...(duel.game.winner ? [await proofLine(client, duel.game)] : []));
}

/** A stranger should not be matched with an empty chair, so that wait is cancelled. Any other duel is kept. */
async function leave(terminal: Terminal, client: BattleshipClient, game: Duel): Promise<void> {
  if (game.status !== 'waiting' || game.invite) return saveAndLeave(terminal, client, game);
  await client.deleteGame(game);
  terminal.say('No longer waiting.');
}

export async function playDuel(terminal: Terminal, profiles: Profiles): Promise<void> {
  const { client } = await profiles.askWho(terminal);
  const loaded = await askToLoad(terminal, client, 'duel', (game) => `Against ${opponentOf(game)}, ${game.status}.`);
  let game = loaded ?? (await setUpDuel(terminal, client));
  if (game.status === 'waiting' && !game.joined.you) game = await client.accept(game);

  for (;;) {
    const duel = new FollowedGame(terminal, client, game);
    try {
      await fight(terminal, client, duel);
    } catch (error) {
      if (error instanceof Stopped) return await leave(terminal, client, duel.game);
      throw error;
    } finally {
      duel.stop();
    }
    if (!duel.game.winner || !(await terminal.confirm('Rematch?'))) return;
    game = await client.rematch(game);
  }
}
