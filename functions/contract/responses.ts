// The functions import only types from here, so this file can use full zod without growing their bundles.
import { z } from 'zod';
import { PROBLEMS } from './problems.ts';
import { Ship } from './requests.ts';

const time = z.iso.datetime();
const who = z.enum(['you', 'opponent']);
const both = z.object({ you: z.boolean(), opponent: z.boolean() });
const grid = z.array(z.string().regex(/^[-bxm]{10}$/)).length(10);
const nextCursor = z.string().optional().describe('Pass it as `cursor` to get the next page. Absent on the last one.');

export const Player = z.object({ id: z.string(), name: z.string() });
export const Credentials = z.object({ player: Player, token: z.string().describe('Shown once. Store it securely.') });

export const SunkShip = z
  .object({
    length: z.int(),
    name: z.string().optional(),
    points: z.int().optional(),
    row: z.int().optional(),
    col: z.int().optional(),
    horizontal: z.boolean().optional(),
  })
  .describe('Has `name` and `points` in ten-shot, and its position in the other modes.');

export const FleetShip = z.object({ name: z.string().optional(), ...Ship.shape });

const outcome = { result: z.enum(['miss', 'hit', 'sunk']), ship: SunkShip.optional() };
export const Shot = z.object({ row: z.int(), col: z.int(), ...outcome });

export const Rules = z.object({
  fleet: z.array(z.int()),
  touching: z.boolean(),
  extraShot: z.boolean(),
  salvo: z.boolean(),
  turnSeconds: z.int(),
});

export const Opponent = z.object({
  id: z.string().optional(),
  name: z.string(),
  level: z.enum(['easy', 'medium', 'hard']).optional(),
});

export const Game = z
  .object({
    id: z.string(),
    mode: z.enum(['ten-shot', 'practice', 'duel']),
    version: z.int().describe('Grows with every change. Of two copies, keep the higher.'),
    status: z.enum(['waiting', 'placing', 'playing', 'finished']),
    debug: z.boolean(),
    ranked: z.boolean(),
    saved: z.boolean(),
    label: z.string().optional(),
    createdAt: time,
    updatedAt: time,
    expiresAt: time.optional().describe('Absent once the caller has saved the game.'),
    grid: grid.describe('The board fired at: `-` unknown, `b` ship, `x` hit, `m` miss.'),
    shots: z.array(Shot),
    sunk: z.array(SunkShip),
    shotsLeft: z.int().optional().describe('Ten-shot only.'),
    score: z.int().optional().describe('Ten-shot only.'),
    commitment: z.string().optional().describe('SHA-256 of `salt:ships`, once the fleet fired at is fixed.'),
    fleet: z.array(FleetShip).optional().describe('In debug, in practice, and at the end.'),
    salt: z.string().optional().describe('At the end.'),
    rules: Rules.optional().describe('This field and those after it are for duels only.'),
    opponent: Opponent.optional(),
    invite: z.string().optional().describe('While a duel waits for a friend.'),
    joined: both.optional(),
    ready: both.optional(),
    first: who.optional(),
    turn: who.optional(),
    salvoSize: z.int().optional().describe("The number of shots in the caller's next salvo."),
    deadline: time.optional().describe('When the present wait, placing or turn runs out.'),
    winner: who.optional(),
    endedBy: z.enum(['sunk', 'resigned', 'timeout', 'aborted']).optional(),
    abortReason: z
      .string()
      .optional()
      .describe(
        'Why a duel was aborted: `nobody-came`, `cancelled`, `declined`, `resigned`, `timeout`, or a newer reason.',
      ),
    abortedBy: z.string().optional().describe('`you` or `opponent`, when one player alone caused the abort.'),
    ownGrid: grid.optional(),
    ownFleet: z.array(FleetShip).optional(),
    ownCommitment: z.string().optional(),
    incoming: z.array(Shot).optional(),
    rematchId: z.string().optional(),
    rematchOf: z.string().optional().describe('Until a rematch is accepted: the game on which to call `rematch`.'),
  })
  .describe('A game, as the caller may see it.');

export const GameList = z.object({ items: z.array(Game), nextCursor });
export const ShotOutcome = z.object({ ...outcome, game: Game });
export const SalvoOutcome = z.object({ results: z.array(Shot), game: Game });

export const Score = z.object({
  score: z.int().describe('Points, which only ten-shot awards.'),
  sunk: z.array(SunkShip),
  shotsFired: z.int(),
  finished: z.boolean(),
  ranked: z.boolean(),
  rank: z.int().optional().describe("For a finished ranked game: the player's all-time rank, from their best game."),
});

export const Entry = z.object({ rank: z.int(), player: Player, score: z.int(), shots: z.int(), achievedAt: time });

export const Leaderboard = z.object({
  items: z.array(Entry),
  total: z.int(),
  startsAt: time.optional(),
  endsAt: time.optional(),
  nextCursor,
});

export const Standing = z.object({ entry: Entry, total: z.int(), above: z.array(Entry), below: z.array(Entry) });
export const SocketTicket = z.object({
  url: z.string().describe('Opens one WebSocket, once.'),
  expiresAt: time,
  socketId: z.string().describe('For the Skip-Socket header.'),
});
export const Health = z.object({ status: z.string() });

export const Problem = z.object({
  title: z.string(),
  status: z.int(),
  // Not an enum: a generated client must survive a code that is added later.
  code: z.string().describe(
    `One of ${Object.keys(PROBLEMS)
      .map((code) => `\`${code}\``)
      .join(', ')}, or a newer code.`,
  ),
  detail: z.string(),
  requestId: z.string(),
});

export type Game = z.infer<typeof Game>;
export type Entry = z.infer<typeof Entry>;
export type Leaderboard = z.infer<typeof Leaderboard>;
export type Standing = z.infer<typeof Standing>;

/** The schema of each operation's answer. An operation that is missing here answers 204. */
export const RESPONSES = {
  getHealth: Health,
  getOpenApi: z.looseObject({ openapi: z.string() }),
  signUp: Credentials,
  getMe: Player,
  renameMe: Player,
  replaceToken: Credentials,
  createGame: Game,
  listGames: GameList,
  joinGame: Game,
  getGame: Game,
  placeShip: Game,
  placeFleet: Game,
  startGame: Game,
  fire: ShotOutcome,
  fireSalvo: SalvoOutcome,
  saveGame: Game,
  getScore: Score,
  resign: Game,
  rematch: Game,
  createSocketTicket: SocketTicket,
  getLeaderboard: Leaderboard,
  getStanding: Standing,
};

export type ResponseOf<Id> = Id extends keyof typeof RESPONSES ? z.infer<(typeof RESPONSES)[Id]> : undefined;
