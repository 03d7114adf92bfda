import { chooseShots, hideFleet, type Level } from '../computer/index.ts';
import { arrange, arrangeWhole, randomFleet } from '../fleet.ts';
import { gridOf } from '../grid.ts';
import { type Circumstances, type Mode, otherSeat, type Seat } from '../mode.ts';
import { randomSalt } from '../random.ts';
import { Refusal } from '../refusal.ts';
import type { Ship } from '../ship.ts';
import type { Point } from '../squares.ts';
import { allSunk, reportShots, withShots } from '../waters.ts';
import { earliestDeadline, startTurn, stopClock } from './clock.ts';
import { resign, timeOut } from './ending.ts';
import { resume } from './pause.ts';
import { type DuelRules, firstTurnSeconds, type Opponent, placingMs, WAIT_SECONDS } from './rules.ts';
import {
  COMPUTER_SEAT,
  type Duel,
  isComputer,
  isReady,
  ruleSetOf,
  type Side,
  shotsPerTurn,
  statusOf,
  withSide,
} from './state.ts';
import { type DuelView, viewDuel } from './view.ts';

const EMPTY_SIDE: Side = { ships: [], shots: [], joined: false };

export interface DuelOptions {
  readonly rules: DuelRules;
  /** The id of the rules' set, or null for none. Default: the built-in set that the rules imply, if any. */
  readonly ruleSet?: string | null | undefined;
  readonly opponent: Opponent;
  readonly level?: Level | undefined;
  /** The seat that fires first. Default: a random one. */
  readonly first?: Seat;
  /** How long to wait for the other player. Default: 2 minutes for `anyone`, and 7 days for a friend. */
  readonly waitSeconds?: number | undefined;
}

/** A duel that `circumstances.seat` has joined. The computer joins at once, and is ready. */
export function newDuel(options: DuelOptions, { seat, now, random }: Circumstances): Duel {
  const { rules, ruleSet, opponent, first = random(2) as Seat, waitSeconds = WAIT_SECONDS[opponent] } = options;
  const deadline = now + waitSeconds * 1000;
  const clocks = rules.clock && ([rules.clock.seconds * 1000, rules.clock.seconds * 1000] as const);
  const sides = [EMPTY_SIDE, EMPTY_SIDE] as const;
  const empty: Duel = { mode: 'duel', rules, opponent, sides, first, turn: first, deadline, clocks };
  const isImplied = (ruleSet ?? undefined) === ruleSetOf(empty);
  const game = withSide(isImplied ? empty : { ...empty, ruleSet }, seat, { joined: true });
  if (opponent !== 'computer') return game;
  const { level = 'medium' } = options;
  const computer = { joined: true, ships: hideFleet(level, rules, random), salt: randomSalt(random) };
  return { ...withSide(game, COMPUTER_SEAT, computer), level, deadline: now + placingMs(rules) };
}

/** A new duel on the same rules and seats, in which the other player fires first. */
export function newRematch(game: Duel, circumstances: Circumstances): Duel | Refusal {
  if (!game.endedBy) return new Refusal('not-finished', 'A rematch needs a finished game.');
  if (!game.sides.every((side) => side.joined)) return new Refusal('not-started', 'This game never had an opponent.');
  const { rules, ruleSet, opponent, level } = game;
  return newDuel({ rules, ruleSet, opponent, level, first: otherSeat(game.first) }, circumstances);
}

function withFleet(game: Duel, seat: Seat, ships: readonly Ship[] | Refusal): Duel | Refusal {
  if (!game.sides[seat].joined) return new Refusal('not-started', 'Accept the offer first.');
  if (isReady(game.sides[seat])) return new Refusal('already-started', 'Your fleet is fixed.');
  return ships instanceof Refusal ? ships : withSide(game, seat, { ships });
}

/** Restarts the clock for whoever is to fire. The computer fires at once. */
function beginTurn(game: Duel, circumstances: Circumstances): Duel | Refusal {
  const timed = startTurn(game, circumstances.now);
  if (!game.level || !isComputer(game, game.turn)) return timed;
  const grid = gridOf(game.rules);
  // Only the reports reach the computer, never the ships.
  const evidence = { rules: game.rules, shots: reportShots(game.sides[otherSeat(COMPUTER_SEAT)], grid) };
  const squares = chooseShots(game.level, evidence, shotsPerTurn(game, COMPUTER_SEAT), circumstances.random);
  return takeTurn(timed, squares.map(grid.toPoint), { ...circumstances, seat: COMPUTER_SEAT });
}

function takeTurn(game: Duel, points: readonly Point[], circumstances: Circumstances): Duel | Refusal {
  const { seat, now } = circumstances;
  if (statusOf(game) !== 'playing')
    return new Refusal('not-started', 'Both players must be ready before anyone fires.');
  if (game.turn !== seat) return new Refusal('not-your-turn', "It is your opponent's turn.");
  const size = shotsPerTurn(game, seat);
  if (points.length !== size)
    return new Refusal('wrong-length', `This salvo takes ${size} shots, not ${points.length}.`);

  const grid = gridOf(game.rules);
  const target = withShots(game.sides[otherSeat(seat)], points, grid);
  if (target instanceof Refusal) return target;
  const fired = withSide(stopClock(game, now, game.rules.clock?.increment), otherSeat(seat), target);
  if (allSunk(target, grid)) return { ...fired, endedBy: 'sunk', winner: seat };
  const again =
    game.rules.extraShot && points.some((point) => grid.footprint(...target.ships).has(grid.toSquare(point)));
  return beginTurn({ ...fired, turn: again ? seat : otherSeat(seat) }, circumstances);
}

export const duel: Mode<Duel, DuelView> = {
  seats: 2,
  status: statusOf,
  view: viewDuel,
  outcome: ({ endedBy, abortReason, abortedBy, winner }) => ({ endedBy, abortReason, abortedBy, winner }),
  clock: { deadline: (game) => game.deadline, earliestDeadline, timeOut, resume },
  rules: (game) => game.rules,
  hasJoined: (game, seat) => game.sides[seat].joined,
  turn: (game) =>
    statusOf(game) === 'playing' ? { seat: game.turn, seconds: firstTurnSeconds(game.rules) } : undefined,
  computer: (game) => game.level,
  rematch: newRematch,

  handlers: {
    join(game, _operation, { seat, now }) {
      if (game.sides[seat].joined) return new Refusal('already-started', 'That seat is taken.');
      return { ...withSide(game, seat, { joined: true }), deadline: now + placingMs(game.rules) };
    },

    place: (game, { ship }, { seat }) => withFleet(game, seat, arrange([...game.sides[seat].ships, ship], game.rules)),

    arrange: (game, { ships }, { seat, random }) =>
      withFleet(game, seat, ships === 'random' ? randomFleet(game.rules, random) : arrangeWhole(ships, game.rules)),

    start(game, _operation, circumstances) {
      const { seat, random } = circumstances;
      const checked = withFleet(game, seat, arrangeWhole(game.sides[seat].ships, game.rules));
      if (checked instanceof Refusal) return checked;
      const ready = withSide(checked, seat, { salt: randomSalt(random) });
      return statusOf(ready) === 'playing' ? beginTurn(ready, circumstances) : ready;
    },

    fire: (game, { shot }, circumstances) =>
      game.rules.salvo
        ? new Refusal('wrong-mode', 'This duel is fired in salvos.')
        : takeTurn(game, [shot], circumstances),

    salvo: (game, { shots }, circumstances) =>
      game.rules.salvo ? takeTurn(game, shots, circumstances) : new Refusal('wrong-mode', 'This duel has no salvos.'),

    resign: (game, { blame }, { seat, now }) => resign(stopClock(game, now), seat, blame),
  },
};
