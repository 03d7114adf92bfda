// What a row in a list says of a game.
import type { Game } from '../../sdk/index.ts';
import { plural, signed } from '../../words/numbers.ts';

const ABORTS: Record<string, string> = {
  'nobody-came': 'Nobody came',
  cancelled: 'Cancelled',
  declined: 'Declined',
  resigned: 'Left early',
  timeout: 'Never began',
};

export function stateOf(game: Game): string {
  if (game.status === 'waiting') return 'Not begun';
  if (game.status !== 'finished')
    return game.mode === 'ten-shot' ? `${plural(game.shotsLeft, 'shot')} left` : 'In play';
  if (game.mode !== 'duel') return game.mode === 'ten-shot' ? `${game.score} points` : 'Finished';
  if (!game.winner) return ABORTS[game.abortReason ?? ''] ?? 'No winner';
  return (game.winner === 'you' ? 'Won' : 'Lost') + (game.ratingChange ? ` ${signed(game.ratingChange.you)}` : '');
}

/** What tells a game from the others against the same opponent. */
export const factsOf = ({ opponent, rated, arenaId, shots }: Game): string[] =>
  [opponent?.level, arenaId && 'arena', rated && 'rated', shots.length > 0 && plural(shots.length, 'shot')].filter(
    (fact) => !!fact,
  ) as string[];
