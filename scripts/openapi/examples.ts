import type { AnswerOf, RouteId } from '../../functions/contract/routes.ts';
import { listRuleSets } from '../../functions/duels/rule-sets.ts';
import type { Game, Operation, Seat } from '../../functions/engine/index.ts';
import {
  apply,
  newDuel,
  newPractice,
  newTenShot,
  Refusal,
  spectate,
  view,
  withDefaults,
} from '../../functions/engine/index.ts';
import { randomFromSeed } from '../../functions/engine/random.ts';
import { sha256 } from '../../functions/platform/crypto.ts';

// The example games are played by the engine, so they cannot drift from the rules.
const TIME = '2026-01-05T12:00:00.000Z';
const circumstances = { seat: 0, now: Date.parse(TIME), random: randomFromSeed('examples', sha256) } as const;

function shown(start: Game, ...moves: [Seat, Operation][]): AnswerOf<'getGame'> {
  const game = moves.reduce((state, [seat, operation]) => {
    const next = apply(state, operation, { ...circumstances, seat });
    if (next instanceof Refusal) throw new Error(next.detail);
    return next;
  }, start);
  const kept = {
    id: '5f1d7c0e9b3a48d2a6c4e810',
    version: moves.length + 1,
    saved: false,
    createdAt: TIME,
    updatedAt: TIME,
  };
  return { ...kept, ...view(game, 0, sha256) };
}

const square = { row: 0, col: 2 };
const ship = { row: 2, col: 3, length: 3, horizontal: true };
const player = { id: '8c2e51b7d04f4a19b3e6f027', name: 'Ada' };
const credentials = { player, token: `${player.id}.example-secret` };
const entry = { rank: 1, player, score: 24, shots: 10, achievedAt: TIME };
const ticket = {
  url: 'wss://sockets.example.com/live?ticket=example',
  expiresAt: TIME,
  socketId: '0b7e4c1a92d35f68e1a4c7d0',
};

const tenShot = newTenShot(circumstances.random);
const newGame = shown(tenShot);
const afterShot = shown(tenShot, [0, { type: 'fire', shot: square }]);
const placed = shown(newPractice(), [0, { type: 'place', ship }]);
const started = shown(newPractice(), [0, { type: 'place', ship }], [0, { type: 'start' }]);

const rules = withDefaults({ fleet: [3], salvo: true }, 'friend');
const duel = newDuel({ rules, opponent: 'friend', first: 0 }, circumstances);
const duelMoves: [Seat, Operation][] = [
  [1, { type: 'join' }],
  [0, { type: 'arrange', ships: [ship] }],
  [1, { type: 'arrange', ships: 'random' }],
  [0, { type: 'start' }],
  [1, { type: 'start' }],
  [0, { type: 'salvo', shots: [square] }],
  [0, { type: 'resign' }],
];
const duelAfter = (moves: number) => shown(duel, ...duelMoves.slice(0, moves));

const { id, version, status, deadline = TIME } = duelAfter(1);
const inboxItem = { id, version, status, opponent: player, rules: duelAfter(1).rules!, deadline, needsYou: true };

const session = { id: '3d9a61c7e0b25f48a7c1d903', createdAt: TIME, current: true };
const identity = { provider: 'google', linkedAt: TIME };
const flags = { banned: false, suspended: false, nameLocked: false, hasRecoveryKey: true };
const rating = { value: 1662, deviation: 290.3, provisional: true, games: 1 };
const duelRecord = { played: 1, won: 1, lost: 0, streak: 1 };
const ratedGame = { gameId: id, rating: 1662, change: 162, won: true, endedAt: TIME };
const ladderEntry = { rank: 1, player, rating: 1843, games: 52 };
const account = { ...player, ...flags, rating, duelRecord, sessions: [session], identities: [identity], scores: [] };
const arena = {
  id: '019b8e3c2c807d41c09e5ab2',
  name: 'Monday arena',
  ruleSet: 'quick',
  rated: false,
  minGames: 0,
  startsAt: TIME,
  endsAt: '2026-01-05T13:00:00.000Z',
  status: 'running',
  players: 1,
};
const arenaEntry = { rank: 1, player, points: 3, won: 3, lost: 1 };
const block = { id: 'b41f09e6d2c8437a95e0c3d1', name: 'Bob', blockedAt: TIME };
const complaint = { playerId: block.id, reason: 'stalling', note: 'Lets the clock run down on every turn.' };
const report = { id: '6a0c3e95f1b7482dc4e8a7b2', ...complaint, createdAt: TIME };

const watched = spectate(tenShot);
const players = watched.players.map((attack) => ({ ...player, ...attack }));
const sharedGame = { ...watched, version: 1, rated: false, createdAt: TIME, players };

const settings = { sound: false, theme: 'dark' };
const dataItem = { key: 'settings', value: settings, version: 1, public: false, etag: '"7d20c5a1e94b36f08c1da2e5"' };

const naming = { name: player.name };

/** An example of each route's request and answer. */
export const EXAMPLES: { readonly [Id in RouteId]: { request?: object; answer?: AnswerOf<Id> } } = {
  getService: { answer: { maintenance: { message: 'Back at 13:00 UTC.', since: TIME }, minClient: { ios: '1.4.0' } } },
  listData: { answer: { items: [dataItem] } },
  getData: { answer: dataItem },
  putData: { request: { value: settings }, answer: dataItem },
  deleteData: {},
  getHealth: { answer: { status: 'ok', version: '0.2.0' } },
  getOpenApi: { answer: { openapi: '3.1.0' } },

  signUp: { request: naming, answer: credentials },
  getMe: { answer: { ...player, hasRecoveryKey: true } },
  renameMe: { request: naming, answer: { ...player, hasRecoveryKey: true } },
  deleteMe: {},
  replaceToken: { answer: credentials },

  signIn: { request: { code: 'K7QM3-XWD9R' }, answer: credentials },
  listSessions: { answer: { items: [session] } },
  signOut: {},
  createLinkCode: { answer: { code: 'K7QM3-XWD9R', expiresAt: TIME } },
  createRecoveryKey: { answer: { recoveryKey: '8C2E51-B7D04F-4A19B3-E6F027-K7QM3X-WD9RT2-HZ5BNV-48CGYP' } },
  linkIdentity: { request: { provider: 'google', idToken: 'header.claims.signature' }, answer: identity },
  listIdentities: { answer: { items: [identity] } },
  unlinkIdentity: {},
  exportMe: {
    answer: { player: account, games: [afterShot], blocks: [block], reports: [report], ratings: [ratedGame] },
  },

  listBlocks: { answer: { items: [block] } },
  block: {},
  unblock: {},
  listFriends: { answer: { items: [{ id: block.id, name: block.name, status: 'friend', online: true }] } },
  addFriend: {},
  removeFriend: {},
  getPresence: { answer: { online: true } },
  sendEmote: { request: { emote: 'good-luck' } },
  report: { request: complaint, answer: report },

  createGame: { request: { mode: 'ten-shot' }, answer: newGame },
  listGames: { answer: { items: [afterShot] } },
  getGame: { answer: afterShot },
  deleteGame: {},
  placeShip: { request: ship, answer: placed },
  startGame: { answer: started },
  fire: {
    request: square,
    answer: { result: afterShot.shots[0]!.result, ship: afterShot.shots[0]!.ship, game: afterShot },
  },
  saveGame: { request: { label: 'Lunch break' }, answer: { ...afterShot, saved: true, label: 'Lunch break' } },
  unsaveGame: { answer: afterShot },
  getScore: { answer: { score: 0, sunk: [], shotsFired: 1, finished: false, ranked: true } },

  shareGame: { answer: { code: `${id}9c41e07b5d2a83f6` } },
  unshareGame: {},
  getSharedGame: { answer: sharedGame },
  listRuleSets: { answer: listRuleSets({ ruleSets: {}, customRules: true }) },
  previewInvite: { answer: { host: naming, rules: inboxItem.rules } },
  accept: { answer: duelAfter(1) },
  getInbox: { answer: { items: [inboxItem] } },
  joinGame: { request: { invite: 'K7QM3XWD' }, answer: duelAfter(1) },
  placeFleet: { request: { ships: [ship] }, answer: duelAfter(2) },
  fireSalvo: { request: { shots: [square] }, answer: { results: duelAfter(6).shots, game: duelAfter(6) } },
  resign: { answer: duelAfter(7) },
  rematch: { answer: duelAfter(0) },
  createSocketTicket: { answer: ticket },

  getLeaderboard: { answer: { items: [entry], total: 1 } },
  getStanding: { answer: { entry, total: 1, above: [], below: [] } },
  getLadder: { answer: { items: [ladderEntry], total: 1 } },
  listSeasons: {
    answer: { items: [{ id: '2026-01', startsAt: '2026-01-01T00:00:00.000Z', endsAt: '2026-02-01T00:00:00.000Z' }] },
  },
  listArenas: { answer: { items: [arena] } },
  getArena: { answer: arena },
  getArenaStandings: { answer: { items: [arenaEntry], total: 1 } },
  getArenaStanding: { answer: { entry: arenaEntry, total: 1, above: [], below: [] } },
  getLadderStanding: { answer: { entry: ladderEntry, total: 1, above: [], below: [] } },
  getProfile: { answer: { ...player, rating, duels: duelRecord, tenShot: { score: 24, shots: 10 } } },
  listRatings: { answer: { items: [ratedGame] } },
};
