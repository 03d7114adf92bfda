// The squares that the player has chosen for this turn, from the first tap until the server has them.
import { useEffect } from 'preact/hooks';
import { toSquare } from '../../../functions/engine/index.ts';
import { type Game, isError, type Square } from '../../sdk/index.ts';
import { useRemembered } from '../hooks.ts';
import { remember } from '../memory.ts';
import { gameLink } from '../navigation.ts';
import { notify, report } from '../notices.ts';
import { client, pause } from '../server.ts';
import { squareNames } from './words.tsx';

const RESEND_MS = 1_000;
/** A shot that has waited longer may no longer be meant, as when a phone wakes up. */
const LONGEST_UNSENT_MS = 5 * 60_000;

interface Order {
  /** How many shots the player had fired. It is void once that changes, in this tab or any other. */
  readonly shotsBefore: number;
  readonly squares: readonly Square[];
  /** Set once the player has fired it. The key makes sending it again safe, even after a reload. */
  readonly fired?: { readonly key: string; readonly at: number };
}

/** Keeps trying until the shot lands, is refused, or its turn has gone. False if it has grown too old to send. */
async function deliver(game: Game, { shotsBefore, squares, fired }: Order, signal: AbortSignal): Promise<boolean> {
  const [square] = squares;
  for (let isFirst = true; square && fired && Date.now() < fired.at + LONGEST_UNSENT_MS; isFirst = false) {
    try {
      // Another device may have taken this turn meanwhile, and the shot should not fall into the next.
      if (!isFirst && (await client.game(game, { signal })).shots.length !== shotsBefore) return true;
      const options = { idempotencyKey: fired.key, signal };
      await (game.rules?.salvo ? client.salvo(game, squares, options) : client.fire(game, square, options));
      return true;
    } catch (error) {
      if (!isError(error) || !error.retryable) throw error;
      await pause(RESEND_MS);
    }
  }
  return false;
}

export function useOrder(game: Game) {
  const storageKey = `order:${game.id}`;
  const [kept, setOrder] = useRemembered<Order>(storageKey);
  const shotsBefore = game.shots.length;
  const isMyTurn = game.status === 'playing' && game.turn !== 'opponent';
  const order = isMyTurn && kept?.shotsBefore === shotsBefore ? kept : undefined;
  const squares = order?.squares ?? [];

  function giveUp(): void {
    setOrder(undefined);
    notify(`Gave up firing at ${squareNames(squares)}. If it had reached the server, it will still show.`);
  }

  useEffect(() => {
    if (kept && !order) setOrder(undefined);
    if (!order?.fired) return undefined;
    const ended = new AbortController();
    deliver(game, order, ended.signal).then(
      (isDone) => (isDone ? remember(storageKey, undefined) : giveUp()),
      (error) => {
        if (ended.signal.aborted) return;
        setOrder(undefined);
        report(error);
        // The refusal may mean that this page is behind.
        client.game(game).catch(() => {});
      },
    );
    return () => {
      ended.abort();
      if (location.hash !== gameLink(game))
        notify(`Your shot at ${squareNames(squares)} may not have arrived. Open the game again to send it.`);
    };
  }, [order?.fired?.key, shotsBefore, isMyTurn]);

  function fire(chosen: readonly Square[]): void {
    notify();
    setOrder({
      shotsBefore,
      squares: chosen,
      fired: { key: crypto.getRandomValues(new Uint32Array(4)).join('-'), at: Date.now() },
    });
  }

  function pick(square: Square): void {
    const others = squares.filter((other) => toSquare(other) !== toSquare(square));
    if (!game.salvoSize) fire([square]);
    else if (others.length < squares.length) setOrder({ shotsBefore, squares: others });
    else if (squares.length < game.salvoSize) setOrder({ shotsBefore, squares: [...squares, square] });
  }

  const mayPick = isMyTurn && !order?.fired;
  return {
    squares,
    isFiring: order?.fired !== undefined,
    pick: mayPick ? pick : undefined,
    fire: mayPick && squares.length === game.salvoSize ? () => fire(squares) : undefined,
    giveUp,
  };
}
