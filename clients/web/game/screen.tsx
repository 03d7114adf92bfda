import { useState } from 'preact/hooks';
import type { FlatGame, Game } from '../../sdk/index.ts';
import { Await, Title } from '../controls.tsx';
import type { Loaded } from '../hooks.ts';
import { pendingShots } from '../pending-shots.ts';
import { SetTitle } from '../set-title.tsx';
import { siteTitle } from '../site.ts';
import { Battle } from './battle.tsx';
import { Clocks } from './clocks.tsx';
import { Ending } from './ending.tsx';
import { Frame } from './frame.tsx';
import { matchOf } from './match.ts';
import { Menu } from './menu.tsx';
import { occasionOf, useFormerBest } from './occasion.ts';
import { isOnPlayersClock } from './pacing.ts';
import { Placing } from './placing.tsx';
import { ProofBadge, useProof } from './proof.tsx';
import { useGame } from './use-game.ts';
import { usePacing } from './use-pacing.ts';
import { Waiting } from './waiting.tsx';
import { GameName } from './words.tsx';

export function Subtitle({ game }: { game: Pick<FlatGame, 'rules' | 'ruleSet' | 'rated' | 'ranked' | 'opponent'> }) {
  const { rules, rated, ranked, opponent } = game;
  if (!rules) return <>{ranked ? 'Ranked' : 'Unranked'}</>;
  const rating = opponent?.rating === undefined ? '' : ` vs ${opponent.provisional ? '~' : ''}${opponent.rating}`;
  const detail = rated ? `rated${rating}` : opponent?.level;
  return (
    <>
      <SetTitle of={game} />
      {detail && `, ${detail}`}
    </>
  );
}

/** Shown in place of a game that has not loaded. */
export function NoGame({ loaded }: { loaded: Loaded<unknown> }) {
  return (
    <main class="page narrow">
      <Title>{siteTitle()}</Title>
      <Await loaded={loaded}>{() => null}</Await>
      <a href="#/">All games</a>
    </main>
  );
}

function GameStage({ game }: { game: Game }) {
  const pacing = usePacing(matchOf(game), {
    firedAt: pendingShots.value[game.id]?.fired?.at,
    isOnClock: isOnPlayersClock(game),
  });
  const [wasInPlay] = useState(game.status !== 'finished');
  const formerBest = useFormerBest(game);
  if (game.status === 'waiting') return <Waiting game={game} />;
  if (game.status === 'finished' && !pacing.next)
    return <Ending game={game} pacing={pacing} occasion={wasInPlay ? occasionOf(game, formerBest) : undefined} />;
  return game.status === 'placing' && !game.ready?.you ? (
    <Placing game={game} />
  ) : (
    <Battle game={game} pacing={pacing} />
  );
}

function OpenGame({ game }: { game: Game }) {
  const proof = useProof(game);
  const badge = (openMenu: () => void) =>
    game.deadline ? (
      <Clocks timing={game} names={matchOf(game).names} />
    ) : (
      proof && <ProofBadge proof={proof} onPress={openMenu} />
    );
  return (
    <Frame
      title={<GameName game={game} />}
      subtitle={<Subtitle game={game} />}
      badge={badge}
      isOver={game.status === 'finished'}
      menu={<Menu game={game} proof={proof} />}
    >
      <GameStage game={game} />
    </Frame>
  );
}

export function GameScreen({ id }: { id: string }) {
  const { game, ...loaded } = useGame(id);
  return game ? <OpenGame game={game} /> : <NoGame loaded={loaded} />;
}
