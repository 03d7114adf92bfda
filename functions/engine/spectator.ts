import type { DuelView } from './duel/view.ts';
import { type Game, type GameView, hasTwoSeats, view } from './game.ts';
import { gridOf } from './grid.ts';
import type { Played, Who } from './history.ts';
import { type AbortReason, type EndedBy, SEATS, type Seat, type Status, type TargetView } from './mode.ts';
import { drawGrid } from './waters.ts';

/** One player's shots, and what anyone may know of the board that they fire at. */
export interface Attack extends Pick<TargetView, 'grid' | 'shots' | 'fleet'> {
  readonly score?: number | undefined;
}

export interface SpectatorView {
  readonly mode: Game['mode'];
  readonly status: Status;
  /** Whether it counts towards the ten-shot boards. */
  readonly ranked: boolean;
  readonly rules?: DuelView['rules'] | undefined;
  readonly ruleSet?: string | undefined;
  readonly first?: Seat | undefined;
  readonly turn?: Seat | undefined;
  readonly winner?: Seat | undefined;
  readonly deadline?: string | undefined;
  readonly turnStartedAt?: string | undefined;
  /** By seat. */
  readonly clocks?: number[] | undefined;
  readonly endedBy?: EndedBy | undefined;
  readonly abortReason?: AbortReason | undefined;
  /** By seat. */
  readonly players: Attack[];
}

/** A practice or debug game shows its player the fleet from the start. Nobody else sees it before the end. */
function attackIn({ status, shots, fleet, score, rules }: GameView): Attack {
  const revealed = status === 'finished' ? fleet : undefined;
  return { grid: drawGrid(shots, revealed, gridOf(rules)), shots, fleet: revealed, score };
}

/** All that someone with no seat may know. It is picked field by field from the players' own views. */
export function spectate(game: Game): SpectatorView {
  // A spectator is shown no commitment, so the hash function can be a dummy.
  const views = SEATS.slice(0, hasTwoSeats(game) ? 2 : 1).map((seat) => view(game, seat, () => ''));
  const {
    mode,
    status,
    ranked,
    rules,
    ruleSet,
    first,
    turn,
    winner,
    deadline,
    turnStartedAt,
    clocks,
    endedBy,
    abortReason,
  } = views[0]!;
  const toSeat = (who: Who | undefined) => who && (who === 'you' ? 0 : 1);
  const seats = { first: toSeat(first), turn: toSeat(turn), winner: toSeat(winner) } as const;
  const times = { deadline, turnStartedAt, clocks: clocks && [clocks.you, clocks.opponent] };
  return {
    mode,
    status,
    ranked,
    rules,
    ruleSet,
    ...seats,
    ...times,
    endedBy,
    abortReason,
    players: views.map(attackIn),
  };
}

interface Watched extends Pick<Played, 'rules'> {
  readonly first?: number | undefined;
  readonly players: readonly Pick<Played, 'shots'>[];
}

/** A shared game in the form that `history` and `analyse` take. `you` is the player in `seat`. */
export function seenFrom({ rules, first, players }: Watched, seat: Seat = 0): Played {
  if (!SEATS.includes(seat)) throw new RangeError(`A seat is the number 0 or 1, not ${JSON.stringify(seat)}.`);
  const [shots = [], incoming] = [players[seat]?.shots, players[1 - seat]?.shots];
  return { rules, first: first === seat ? 'you' : 'opponent', shots, incoming };
}
