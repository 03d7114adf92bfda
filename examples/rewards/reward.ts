import type { Admin } from 'battleship-backend/admin';
import type { EventDetail } from 'battleship-backend/events';

/** A player chooses the rules of a duel with the computer, and a fleet of one small ship would make a win a matter of luck. */
const RULE_SET = 'classic';

/** A repeated event, a second win and a deleted player are all refused with one of these, and need nothing more. */
const NOTHING_TO_DO = ['precondition-failed', 'not-found'];

/** Gives a badge, once, to a player who has beaten the computer at `hard`. */
export async function reward(admin: Admin, game: EventDetail<'game.finished'>): Promise<void> {
  if (!game.winnerId || game.level !== 'hard' || game.ruleSet !== RULE_SET) return;
  const badge = { id: game.winnerId, key: 'server.beat-hard', value: { at: game.occurredAt }, public: true };
  try {
    await admin.putData({ ...badge, reason: `Won ${game.gameId}` }, { ifNoneMatch: '*' });
  } catch (error) {
    if (!NOTHING_TO_DO.includes((error as { code: string }).code)) throw error;
  }
}
