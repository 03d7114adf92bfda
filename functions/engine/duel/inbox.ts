// What an inbox shows of a duel, and how the inbox is sorted. The server and the SDK's live inbox both use this file.
import type { Status } from '../mode.ts';
import type { DuelView } from './view.ts';

interface Shown<Opponent>
  extends Partial<Pick<DuelView, 'rules' | 'ruleSet' | 'joined' | 'ready' | 'turn' | 'deadline'>> {
  readonly id: string;
  readonly version: number;
  readonly status: Status;
  readonly opponent?: Opponent;
  readonly invite?: string | undefined;
  readonly rematchOf?: string | undefined;
}

/** Whether the player has an offer to answer, a fleet to place or a turn to take. */
function needsYou({ status, joined, ready, turn }: Shown<unknown>): boolean {
  if (status === 'waiting') return !joined?.you;
  return status === 'placing' ? !ready?.you : turn === 'you';
}

/** Returns undefined for a game with no deadline: a solo game, or a duel that has ended. */
export function toInboxItem<Opponent>(game: Shown<Opponent>) {
  const { id, version, status, opponent, rules, ruleSet, deadline, invite, rematchOf } = game;
  if (!rules || !deadline) return undefined;
  const item = { id, version, status, opponent, rules, deadline, needsYou: needsYou(game), invite, rematchOf };
  // The item's type is released, so a field that was added to it must be optional.
  return { ...item, ...(ruleSet !== undefined && { ruleSet }) };
}

interface Pending {
  readonly needsYou: boolean;
  readonly deadline: string;
}

export const byUrgency = (a: Pending, b: Pending): number =>
  Number(b.needsYou) - Number(a.needsYou) || Date.parse(a.deadline) - Date.parse(b.deadline);
