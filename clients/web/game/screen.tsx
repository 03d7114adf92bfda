import type { FlatGame, Game } from '../../sdk/index.ts';
import { nameOfRules } from '../../words/rule-sets.ts';
import { Await, Countdown, Title } from '../controls.tsx';
import type { Loaded } from '../hooks.ts';
import { Battle } from './battle.tsx';
import { Ending } from './ending.tsx';
import { Frame } from './frame.tsx';
import { Menu } from './menu.tsx';
import { Placing } from './placing.tsx';
import { ProofBadge, useProof } from './proof.tsx';
import { useGame } from './use-game.ts';
import { Waiting } from './waiting.tsx';
import { GameName } from './words.tsx';

export function subtitleOf({
  rules,
  rated,
  ranked,
  opponent,
}: Pick<FlatGame, 'rules' | 'rated' | 'ranked' | 'opponent'>): string {
  if (!rules) return ranked ? 'Ranked' : 'Unranked';
  const rating = opponent?.rating === undefined ? '' : ` vs ${opponent.provisional ? '~' : ''}${opponent.rating}`;
  return rated ? `Rated${rating}` : [nameOfRules(rules), opponent?.level ?? []].flat().join(', ');
}

/** Shown in place of a game that has not loaded. */
export function NoGame({ loaded }: { loaded: Loaded<unknown> }) {
  return (
    <main class="page narrow">
      <Title>Battleship</Title>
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
  const badge = game.deadline ? <Countdown to={game.deadline} /> : proof && <ProofBadge proof={proof} />;
  return (
    <Frame
      title={<GameName game={game} />}
      subtitle={subtitleOf(game)}
      badge={badge}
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
