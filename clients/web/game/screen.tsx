import type { FlatGame, Game } from '../../sdk/index.ts';
import { Await, Title } from '../controls.tsx';
import type { Loaded } from '../hooks.ts';
import { SetTitle } from '../set-title.tsx';
import { siteTitle } from '../site.ts';
import { Battle } from './battle.tsx';
import { Clocks } from './clocks.tsx';
import { Ending } from './ending.tsx';
import { Frame } from './frame.tsx';
import { PLAYER_NAMES } from './match.ts';
import { Menu } from './menu.tsx';
import { Placing } from './placing.tsx';
import { ProofBadge, useProof } from './proof.tsx';
import { useGame } from './use-game.ts';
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

function stageOf(game: Game) {
  if (game.status === 'waiting') return <Waiting game={game} />;
  if (game.status === 'finished') return <Ending game={game} />;
  return game.status === 'placing' && !game.ready?.you ? <Placing game={game} /> : <Battle game={game} />;
}

function OpenGame({ game }: { game: Game }) {
  const proof = useProof(game);
  const badge = (openMenu: () => void) =>
    game.deadline ? (
      <Clocks timing={game} names={PLAYER_NAMES} />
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
      {stageOf(game)}
    </Frame>
  );
}

export function GameScreen({ id }: { id: string }) {
  const { game, ...loaded } = useGame(id);
  return game ? <OpenGame game={game} /> : <NoGame loaded={loaded} />;
}
