import type { ClientOptions } from '../../../clients/sdk/index.ts';
import type { Wire } from '../../support/proxy.ts';
import type { Backend, Player } from './backend.ts';
import type { Store } from './store.ts';

export interface Answer {
  readonly playerId: string;
  /** Absent if the SDK gave up. */
  readonly gameId: string | undefined;
  readonly waitMs: number;
}

export async function askForAnyone(
  backend: Backend,
  player: Player,
  options?: Pick<ClientOptions, 'retries'>,
): Promise<Answer> {
  const start = performance.now();
  const asking = backend.client(player, options).createGame({ mode: 'duel', opponent: 'anyone' });
  const game = await asking.catch(() => undefined);
  return { playerId: player.id, gameId: game?.id, waitMs: performance.now() - start };
}

export interface Pairing {
  /** Players whose answer named a game that holds them and someone else. */
  readonly paired: number;
  /** Players who hold more than one seat, in one game or in several. */
  readonly seatedTwice: number;
}

/**
 * Recognises the cancelled wait that a player leaves behind on moving to another waiter's game. It does not count as a
 * seat.
 */
const isCancelledWait = ({ state, player1 }: Wire): boolean => !player1 && state.S.includes('cancelled');

/** Reads the table itself, since a stray second game would be in nobody's answer. */
export async function checkPairing(store: Store, answers: readonly Answer[]): Promise<Pairing> {
  const games = (await store.scan('Games')).filter((item) => item.state && !isCancelledWait(item));
  const seatsByGame = new Map<string | undefined, string[]>(
    games.map(({ id, player0, player1 }) => [id.S, [player0, player1].flatMap((seat) => seat?.S ?? [])]),
  );
  const paired = answers.filter(({ playerId, gameId }) => {
    const seats = new Set(seatsByGame.get(gameId));
    return seats.size === 2 && seats.has(playerId);
  });
  const seated = [...seatsByGame.values()].flat().sort();
  return { paired: paired.length, seatedTwice: new Set(seated.filter((id, at) => id === seated[at + 1])).size };
}
