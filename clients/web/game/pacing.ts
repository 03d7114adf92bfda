// When each shot is shown to land. The server's answer can hold several shots, such as the player's and the computer's reply,
// and they are shown one after another. Only the picture waits: the player can always fire, and the clocks are always true.
import { history, isLive, type Played, type PlayedTurn, type ShotResult } from '../../../functions/engine/index.ts';
import type { Game } from '../../sdk/index.ts';

/** The shots that land together: one shot, or a whole salvo. */
export type Volley = PlayedTurn;

/** This is also the length of the animation `fly`, in effects.css. */
export const FLIGHT_MS = 360;
/** How long a result is left to be seen before the next volley is fired. */
const REST_MS: Record<ShotResult, number> = { miss: 420, hit: 560, sunk: 1_100 };

export const volleysOf = (game: Played): Volley[] =>
  history(game).flatMap((turn) => (game.rules?.salvo ? turn : turn.shots.map((shot) => ({ ...turn, shots: [shot] }))));

/** The game as it stood after these volleys. */
export function asOf<T extends Played>(game: T, volleys: readonly Volley[]): T {
  const shotsOf = (who: Volley['by']) => volleys.flatMap(({ by, shots }) => (by === who ? shots : []));
  return { ...game, shots: shotsOf('you'), incoming: game.incoming && shotsOf('opponent') };
}

/** The most dramatic result among a volley's shots. */
export const resultOf = ({ shots }: Volley): ShotResult =>
  (['sunk', 'hit'] as const).find((result) => shots.some((shot) => shot.result === result)) ?? 'miss';

/** Whether time that the player spends watching would come off a clock that matters. */
export const isOnPlayersClock = ({ turn, rules }: Pick<Game, 'turn' | 'rules'>): boolean =>
  turn === 'you' && rules !== undefined && isLive(rules);

/** The time until the player's own shot lands. It has been flying since their tap, while the server answered. */
export const ownFlightMs = (sinceTapMs: number, isOnClock: boolean): number =>
  isOnClock ? 0 : Math.max(0, FLIGHT_MS - sinceTapMs);

/** The time until anyone else's shot is fired. */
export const restMs = (previous: Volley | undefined, sinceItLandedMs: number): number =>
  previous ? Math.max(0, REST_MS[resultOf(previous)] - sinceItLandedMs) : 0;
