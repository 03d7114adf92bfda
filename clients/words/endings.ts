// How a game's end is told, in the web game and the terminal alike.
import type { Coverage, Duel } from '../sdk/index.ts';

/** What the loser did. */
export const DEFEATS = { resigned: 'resigned', timeout: 'ran out of time', sunk: 'lost every ship' };

/** `opponent` is the opponent's name, as it should appear at the start of a sentence. */
export function describeEnding(game: Duel, opponent: string): [headline: string, reason: string] {
  if (game.winner === 'you') return ['Victory!', `${opponent} ${DEFEATS[game.endedBy]}.`];
  if (game.winner) return ['Defeat.', `You ${DEFEATS[game.endedBy]}.`];
  const who = game.abortedBy === 'you' ? 'You' : game.abortedBy ? opponent : 'You both';
  const aborts: Record<string, [string, string]> = {
    'nobody-came': ['Nobody came', 'The wait ran out.'],
    cancelled: ['Cancelled', `${who} called it off.`],
    declined: ['Declined', `${who} turned it down.`],
    resigned: [
      'No winner',
      game.abortedBy ? `${who} left before the first shot.` : 'One of you went quiet, so the other left.',
    ],
    timeout: ['No winner', `${who} ran out of time to begin.`],
  };
  return aborts[game.abortReason ?? ''] ?? ['No winner', 'The duel ended before its first shot.'];
}

/** Says how much was proved about a game that passed verification. */
export function describeCoverage(coverage: Coverage, device: 'browser' | 'computer'): string {
  return {
    whole: 'Verified: no ship moved, and every answer was true.',
    partial: `Verified: no ship moved, and every answer was true, since this ${device} first saw the game.`,
    none: `The answers match the fleet, but this ${device} kept nothing to check it against.`,
  }[coverage];
}
