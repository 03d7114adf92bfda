// A player's wins, losses and streak. A duel is named by `rowIdOf`, which sorts by the time of its creation.
import type { DuelRecord } from '../players/rating.ts';

const NO_DUELS: DuelRecord = { won: 0, lost: 0, streak: 0 };

export function withResult(record: DuelRecord = NO_DUELS, id: string, isWin: boolean): DuelRecord {
  const { won, lost, streak } = record;
  if (isWin) return { ...record, won: won + 1, streak: streak + 1 };
  return { won, lost: lost + 1, streak: 0, lastLoss: { id, streak } };
}

/** Only the last loss is remembered, so only that loss and the wins after it change the streak. */
export function withoutResult(record: DuelRecord = NO_DUELS, id: string, isWin: boolean): DuelRecord {
  const { won, lost, streak, lastLoss } = record;
  const lessOne = (count: number) => Math.max(0, count - 1);
  if (isWin) return { ...record, won: lessOne(won), streak: lastLoss && id < lastLoss.id ? streak : lessOne(streak) };
  if (id !== lastLoss?.id) return { ...record, lost: lessOne(lost) };
  return { won, lost: lessOne(lost), streak: Math.min(won, streak + lastLoss.streak) };
}
