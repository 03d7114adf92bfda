import { type BattleshipClient, clocksAt, type Duel, isError, type Shot, type Square } from '../sdk/index.ts';
import { describeEnding } from '../words/endings.ts';
import { describeClock } from '../words/time.ts';
import { explainRefusal, FIRE_PROMPT, proofLine, saveAndLeave, squareHint } from './dialogue.ts';
import { chooseFromInbox } from './duel-list.ts';
import { askForFleet, setUpDuel } from './duel-setup.ts';
import { FollowedGame } from './followed-game.ts';
import { labelledGrid, layOutBoards } from './grid.ts';
import { formatSquare, parseSquares, plain } from './parse.ts';
import type { Profiles } from './profiles.ts';
import { describeDuel, fetchSets } from './rule-sets.ts';
import { Stopped, type Terminal } from './terminal.ts';

const opponentOf = (game: Duel): string => game.opponent?.name ?? 'an opponent';

const boards = ({ grid, ownGrid }: Duel, width: number): string[] =>
  layOutBoards(['      Their waters', ...labelledGrid(grid)], ['      Your fleet', ...labelledGrid(ownGrid)], width);

function clockLines(game: Duel, now: number): string[] {
  const clocks = clocksAt(game, now);
  return clocks
    ? [`Clocks: you ${describeClock(clocks.you)}, ${opponentOf(game)} ${describeClock(clocks.opponent)}.`]
    : [];
}

function describeShot(who: string, shot: Shot): string {
  const outcome = shot.ship ? `sank a ship of length ${shot.ship.length}!` : shot.result === 'hit' ? 'hit!' : 'miss.';
  return `${who} fired at ${formatSquare(shot)}: ${outcome}`;
}

function ratingLines({ ownRating, ratingChange }: Duel): string[] {
  if (ownRating === undefined || !ratingChange) return [];
  return [
    `Your rating ${ratingChange.you < 0 ? 'falls' : 'rises'} by ${Math.abs(ratingChange.you)}, from ${ownRating}.`,
  ];
}

function ending(game: Duel): string {
  const [, reason] = describeEnding(game, opponentOf(game));
  return `${reason} ${game.winner ? (game.winner === 'you' ? 'You win!' : 'You lose.') : 'Nobody wins.'}`;
}

function askForShots(terminal: Terminal, { game, over }: FollowedGame): Promise<Square[] | 'resign'> {
  const count = game.salvoSize ?? 1;
  const parse = (answer: string) => {
    if (plain(answer) === 'save') throw new Stopped();
    const squares = parseSquares(answer);
    return plain(answer) === 'resign' ? 'resign' : squares?.length === count ? squares : undefined;
  };
  const question = count > 1 ? `Please enter the next ${count} squares to fire at, on one line:` : FIRE_PROMPT;
  terminal.dropTypeAhead();
  return terminal.ask(question, parse, `${squareHint(game)} Type resign to give up.`, over);
}

async function takeTurn(terminal: Terminal, client: BattleshipClient, duel: FollowedGame): Promise<void> {
  // The player may take this turn on another device while this terminal is still asking for a square.
  const shotsBefore = duel.game.shots.length;
  try {
    const squares = await askForShots(terminal, duel);
    if (squares === 'resign') return duel.update(await client.resign(duel.game));
    const [square] = squares;
    const { game } = await (square && !duel.game.rules.salvo
      ? client.fire(duel.game, square, { shotsBefore })
      : client.salvo(duel.game, squares, { shotsBefore }));
    duel.update(game);
    terminal.say(...game.shots.slice(shotsBefore).map((shot) => describeShot('You', shot)));
  } catch (error) {
    if (duel.isWithdrawal(error)) return;
    explainRefusal(terminal, error, duel.game);
    duel.update(await client.game(duel.game));
  }
}

async function getReady(terminal: Terminal, client: BattleshipClient, duel: FollowedGame): Promise<void> {
  if (duel.game.invite) terminal.say(`Your invite code is ${duel.game.invite}`);
  await duel.until((game) => game.status !== 'waiting', `Waiting for ${opponentOf(duel.game)}...`);
  if (duel.game.status === 'placing' && !duel.game.ready.you) {
    terminal.say(
      `You are playing ${opponentOf(duel.game)}${duel.game.rated ? `, rated ${duel.game.opponent.rating}` : ''}.`,
    );
    try {
      await client.placeFleet(duel.game, await askForFleet(terminal, duel.game.rules, duel.over));
      duel.update(await client.start(duel.game));
    } catch (error) {
      if (duel.isWithdrawal(error)) return;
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
    if (duel.game.turn === 'opponent') terminal.say(...clockLines(duel.game, client.now()));
    await duel.until((game) => game.turn === 'you', `Waiting for ${opponentOf(duel.game)} to fire...`);
    const { game } = duel;
    if (game.endedBy === 'aborted') break;
    const { incoming } = game;
    terminal.say(...incoming.slice(told).map((shot) => describeShot(opponentOf(game), shot)));
    terminal.say(...boards(game, terminal.width), ...clockLines(game, client.now()));
    told = incoming.length;
    if (game.status === 'finished') break;
    await takeTurn(terminal, client, duel);
  }
  terminal.say(
    ending(duel.game),
    ...(duel.game.winner ? [await proofLine(client, duel.game), ...ratingLines(duel.game)] : []),
  );
}

/**
 * Leaving cancels a wait for a stranger or for a rematch, so that nobody is paired with a player who has gone. Any
 * other duel is saved.
 */
async function leave(terminal: Terminal, client: BattleshipClient, game: Duel): Promise<void> {
  if (game.status !== 'waiting' || game.invite || (game.opponent && !game.rematchOf))
    return saveAndLeave(terminal, client, game);
  await client.deleteGame(game);
  terminal.say('No longer waiting.');
}

/** Asks whether to accept an offered duel. Gives the duel, or undefined if the player declines. */
async function answerOffer(terminal: Terminal, client: BattleshipClient, offer: Duel): Promise<Duel | undefined> {
  if (await terminal.confirm(`${opponentOf(offer)} offers a ${offer.rematchOf ? 'rematch' : 'duel'}. Accept?`))
    return client.accept(offer);
  await client.deleteGame(offer);
  terminal.say('Declined.');
  return undefined;
}

const isOffered = (game: Duel): boolean => game.status === 'waiting' && !game.joined.you;

/** The opponent may offer a rematch before the player has answered, or while they do. */
async function askForRematch(terminal: Terminal, client: BattleshipClient, ended: Duel): Promise<Duel | undefined> {
  async function pendingOffer(): Promise<Duel | undefined> {
    const { rematchId } = await client.game(ended);
    const offer = rematchId ? await client.game<'duel'>(rematchId) : undefined;
    return offer && isOffered(offer) ? offer : undefined;
  }
  const early = await pendingOffer();
  if (early) return answerOffer(terminal, client, early);
  if (await terminal.confirm('Rematch?')) return client.rematch(ended);
  const late = await pendingOffer();
  if (late) await client.deleteGame(late);
  return undefined;
}

export async function playDuel(terminal: Terminal, profiles: Profiles): Promise<void> {
  const { client } = await profiles.askWho(terminal);
  const sets = await fetchSets(client);
  const chosen = (await chooseFromInbox(terminal, client, sets)) ?? (await setUpDuel(terminal, client, sets));
  terminal.say(describeDuel(chosen, sets));
  let game = isOffered(chosen) ? await answerOffer(terminal, client, chosen) : chosen;

  while (game) {
    const duel: FollowedGame = new FollowedGame(terminal, client, game);
    try {
      await fight(terminal, client, duel);
    } catch (error) {
      if (error instanceof Stopped) return await leave(terminal, client, duel.game);
      throw error;
    } finally {
      duel.stop();
    }
    game = duel.game.winner && (await askForRematch(terminal, client, duel.game));
  }
}
