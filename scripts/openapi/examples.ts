import type { ResponseOf } from '../../functions/contract/responses.ts';
import type { Game, Operation, Seat } from '../../functions/engine/index.ts';
import { apply, newDuel, newPractice, newTenShot, Refusal, view, withDefaults } from '../../functions/engine/index.ts';
import { randomFromSeed } from '../../functions/engine/random.ts';
import { sha256 } from '../../functions/platform/crypto.ts';

// The example games are played by the engine, so they cannot drift from the rules.
const TIME = '2026-01-05T12:00:00.000Z';
const circumstances = { seat: 0, now: Date.parse(TIME), random: randomFromSeed('examples', sha256) } as const;

function shown(start: Game, ...moves: [Seat, Operation][]): ResponseOf<'getGame'> {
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

export const square = { row: 0, col: 2 };
export const ship = { row: 2, col: 3, length: 3, horizontal: true };
export const player = { id: '8c2e51b7d04f4a19b3e6f027', name: 'Ada' };
export const credentials = { player, token: `${player.id}.example-secret` };
export const entry = { rank: 1, player, score: 24, shots: 10, achievedAt: TIME };
export const ticket = {
  url: 'wss://sockets.example.com/live?ticket=example',
  expiresAt: TIME,
  socketId: '0b7e4c1a92d35f68e1a4c7d0',
};

const tenShot = newTenShot(circumstances.random);
export const newGame = shown(tenShot);
export const afterShot = shown(tenShot, [0, { type: 'fire', shot: square }]);
export const placed = shown(newPractice(), [0, { type: 'place', ship }]);
export const started = shown(newPractice(), [0, { type: 'place', ship }], [0, { type: 'start' }]);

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
export const duelAfter = (moves: number) => shown(duel, ...duelMoves.slice(0, moves));
