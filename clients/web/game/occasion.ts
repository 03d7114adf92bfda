import { useEffect, useState } from 'preact/hooks';
import type { Game, Profile } from '../../sdk/index.ts';
import { client } from '../server.ts';
import { ownId } from '../session.ts';
import type { Occasion } from './moment.tsx';

/** The best ten-shot game that the player had before this one. `best` is absent if they had none. */
export interface FormerBest {
  readonly best: Profile['tenShot'];
}

/** Loads the former best once, as a ranked game opens. After the game it would be too late, since the game may have replaced it. */
export function useFormerBest({ ranked, status }: Game): FormerBest | undefined {
  const [former, setFormer] = useState<FormerBest>();
  useEffect(() => {
    if (ranked && status !== 'finished' && ownId.value)
      client.players.profile(ownId.value).then(
        ({ tenShot }) => setFormer({ best: tenShot }),
        () => {},
      );
  }, []);
  return former;
}

/** What to celebrate or mourn at the end of a game, if anything. */
export function occasionOf(game: Game, former: FormerBest | undefined): Occasion | undefined {
  if (game.mode === 'practice') return { kind: 'win', title: 'All sunk!' };
  if (game.mode === 'ten-shot') {
    const { score, shots } = former?.best ?? { score: 0, shots: 0 };
    const isBest = former && (game.score > score || (game.score === score && game.shots.length < shots));
    if (!isBest) return undefined;
    return { kind: 'best', title: 'New best!', figure: { label: 'Score', from: score, to: game.score } };
  }
  if (!game.winner) return undefined;
  const { ownRating: from, ratingChange } = game;
  const figure =
    from !== undefined && ratingChange ? { label: 'Rating', from, to: from + ratingChange.you } : undefined;
  return game.winner === 'you' ? { kind: 'win', title: 'Victory!', figure } : { kind: 'loss', title: 'Defeat', figure };
}
