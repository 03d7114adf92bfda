// The cases in docs/proof-cases.json. The engine plays each game, but each verdict is written here, so the file checks every
// client's proof, the engine's included.
import { createHash } from 'node:crypto';
import * as engine from '../functions/engine/index.ts';

const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
const circumstances = (seat: engine.Seat) => ({ seat, now: 0, random: engine.randomFromSeed('proof', sha256) });
const across = (row: number, col: number, length: number) => ({ row, col, length, horizontal: true });
const at = (row: number, col: number) => ({ row, col });

function act(game: engine.Game, operation: engine.Operation, seat: engine.Seat = 0): engine.Game {
  const next = engine.apply(game, operation, circumstances(seat));
  if (next instanceof engine.Refusal) throw new Error(next.detail);
  return next;
}

/** Only the fields that the proof reads, and those by which a client tells games apart. */
function show(game: engine.Game) {
  const shown = engine.view(game, 0, sha256);
  const { grid, shots, sunk, score, commitment, fleet, salt, rules, winner, endedBy } = shown;
  const about = { id: 'case', mode: game.mode, status: engine.status(game), createdAt: '2030-01-01T00:00:00.000Z' };
  // A copy through JSON shares no object with another, so a case can change one place alone.
  const own = { ...about, grid, shots, sunk, score, commitment, fleet, salt, rules, winner, endedBy };
  return JSON.parse(JSON.stringify(own)) as { -readonly [Field in keyof typeof own]: (typeof own)[Field] };
}

type Shown = ReturnType<typeof show>;
type Step = { shot?: engine.Point; result?: string; ship?: object | undefined; game: Shown };
type Story = { steps: Step[]; finished: Shown };

/** In a duel the opponent answers each shot with a miss, and resigns at the end if the duel is not over. */
function play(start: engine.Game, shots: readonly engine.Point[]): Story {
  let game = start;
  const steps: Step[] = [{ game: show(game) }];
  const isDuelOn = () => game.mode === 'duel' && engine.status(game) !== 'finished';
  for (const [index, shot] of shots.entries()) {
    game = act(game, { type: 'fire', shot });
    const { result, ship } = show(game).shots.at(-1)!;
    steps.push({ shot, result, ship, game: show(game) });
    if (isDuelOn()) game = act(game, { type: 'fire', shot: at(5, index) }, 1);
  }
  return { steps, finished: show(isDuelOn() ? act(game, { type: 'resign' }, 1) : game) };
}

const FLEET = [{ row: 0, col: 0, length: 2, horizontal: false }, across(3, 3, 1)];
const WINNING_SHOTS = [at(4, 4), at(0, 0), at(1, 0), at(3, 3)];

/** The opponent's `ships` are put straight into the state, as a cheating server could do. */
function duel(shots = WINNING_SHOTS, ships = FLEET): Story {
  const rules = engine.withDefaults({ size: 6, fleet: [2, 1], touching: false }, 'anyone');
  let game = act(engine.newDuel({ rules, opponent: 'friend', first: 0 }, circumstances(0)), { type: 'join' }, 1);
  for (const seat of [0, 1] as const)
    game = act(act(game, { type: 'arrange', ships: FLEET }, seat), { type: 'start' }, seat);
  const { sides } = game as engine.Duel;
  return play({ ...(game as engine.Duel), sides: [sides[0], { ...sides[1], ships }] }, shots);
}

function tenShot(shots: engine.Point[]): Story {
  const ships = [5, 4, 3, 2, 1].map((length, row) => across(row, 0, length));
  return play({ ...engine.newTenShot(circumstances(0).random), ships }, shots);
}
const tenShotWin = () => tenShot([0, 1, 2, 3, 4].map((row) => at(row, 0)));

const practice = () =>
  play(
    act(act(engine.newPractice(), { type: 'place', ship: across(9, 7, 3) }), { type: 'start' }),
    [7, 8, 9].map((col) => at(9, col)),
  );

function changed(story: Story, change: (story: Story) => unknown): Story {
  change(story);
  return story;
}

const MISS = { result: 'miss', ship: undefined };
const unfinished = () => duel([at(0, 0)]);
const withFleet = (second: engine.Ship) => duel([at(0, 0)], [FLEET[0]!, second]);

const SOUND: Record<string, Record<string, Story>> = {
  whole: {
    'a duel that is won by sinking the fleet': duel(),
    'a duel that the opponent resigns': unfinished(),
    'ten-shot, won in five shots': tenShotWin(),
    'ten-shot, with shots at a ship that has sunk': tenShot(Array.from({ length: 10 }, (_, col) => at(0, col))),
    practice: practice(),
    'fields that a newer server adds': changed(duel(), ({ finished }) =>
      [finished, finished.rules!, finished.shots[2]!.ship!, finished.fleet![0]!].map((it) =>
        Object.assign(it, { new: 1 }),
      ),
    ),
  },
  partial: {
    'the commitment first came with the answer to a shot': changed(unfinished(), ({ steps }) => steps.shift()),
    'the last shot was fired on another device': changed(duel(), ({ steps }) => steps.pop()),
  },
  none: { 'only the finished game was seen': { ...duel(), steps: [] } },
};

const FLAWED: Record<engine.Flaw, Record<string, Story>> = {
  'not-revealed': { 'the salt is kept back': changed(unfinished(), ({ finished }) => (finished.salt = undefined)) },
  'commitment-mismatch': {
    'a ship was moved': { ...unfinished(), finished: withFleet(across(4, 4, 1)).finished },
    'the commitment changed in play': changed(unfinished(), ({ steps }) => (steps[1]!.game.commitment = sha256(''))),
    'the finished game shows another commitment': changed(unfinished(), (it) => (it.finished.commitment = sha256(''))),
  },
  'illegal-fleet': {
    'a ship is too long': withFleet(across(3, 3, 2)),
    'a ship is off the grid': withFleet(across(2, 6, 1)),
    'two ships overlap': withFleet(across(1, 0, 1)),
    'two ships touch at a corner': withFleet(across(2, 1, 1)),
    'the rules changed in play': changed(unfinished(), (it) => Object.assign(it.finished.rules!, { touching: true })),
  },
  'false-answer': {
    'one result was a lie': changed(duel(), ({ steps }) => Object.assign(steps[2]!, MISS)),
    'the last result was a lie': changed(duel(), ({ steps }) => Object.assign(steps[4]!, MISS)),
    'a sunk ship was shown in the wrong place': changed(duel(), ({ steps }) => (steps[3]!.ship = across(1, 0, 2))),
    'the finished game holds a lie': changed({ ...duel(), steps: [] }, (it) =>
      Object.assign(it.finished.shots[1]!, MISS),
    ),
    'a square was fired at twice': changed(
      unfinished(),
      ({ finished }) => (finished.shots = [finished.shots, finished.shots].flat()),
    ),
    'a grid in play hid a hit': changed(unfinished(), ({ steps }) => (steps[1]!.game.grid = steps[0]!.game.grid)),
    'the finished grid hides the fleet': changed(unfinished(), (it) => (it.finished.grid = it.steps[1]!.game.grid)),
    'a score in play was wrong': changed(tenShotWin(), ({ steps }) => (steps[1]!.game.score = 0)),
  },
  'wrong-outcome': {
    'the win was given to the opponent': changed(duel(), ({ finished }) => (finished.winner = 'opponent')),
    'a sunk ship is not listed': changed(duel(), ({ finished }) => (finished.sunk = [])),
    'the score is wrong': changed(tenShotWin(), ({ finished }) => (finished.score = 28)),
  },
};

const casesIn = (table: Record<string, Record<string, Story>>, verdictFor: (key: string) => object) =>
  Object.entries(table).flatMap(([key, stories]) =>
    Object.entries(stories).map(([name, story]) => ({ name, verdict: verdictFor(key), ...story })),
  );

const cases = [
  ...casesIn(SOUND, (coverage) => ({ ok: true, coverage })),
  ...casesIn(FLAWED, (flaw) => ({ ok: false, flaw })),
];

/** Each case has a line of its own. */
export const proofCases = `[\n${cases.map((it) => JSON.stringify(it)).join(',\n')}\n]\n`;
