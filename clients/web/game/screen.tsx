import { useEffect, useState } from 'preact/hooks';
import type { FlatGame, Game } from '../../sdk/index.ts';
import { AlertLink } from '../alert-link.tsx';
import { Await, Title } from '../controls.tsx';
import { cue } from '../cues.ts';
import { useWarmUp } from '../current-search.ts';
import type { Loaded } from '../loading.ts';
import { HOME, opponentLink } from '../navigation.ts';
import { pendingShots } from '../pending-shots.ts';
import { ServiceWarnings } from '../service-warnings.tsx';
import { newcomerStorageKey } from '../session.ts';
import { SetTitle } from '../set-title.tsx';
import { isOn } from '../settings.ts';
import { siteTitle } from '../site.ts';
import { remember } from '../storage.ts';
import { Battle } from './battle.tsx';
import { Clocks } from './clocks.tsx';
import { Emotes } from './emotes.tsx';
import { Ending } from './ending.tsx';
import { Frame } from './frame.tsx';
import { matchOf } from './match.ts';
import { Menu } from './menu.tsx';
import { occasionOf, useFormerBest } from './occasion.ts';
import { Presence, SeriesScore } from './opponent.tsx';
import { isOnPlayersClock } from './pacing.ts';
import { Placing } from './placing.tsx';
import { ProofBadge, useProof } from './proof.tsx';
import { useGame } from './use-game.ts';
import { isShownOver, type Pacing, usePacing } from './use-pacing.ts';
import { Waiting } from './waiting.tsx';
import { GameName } from './words.tsx';

export function Subtitle({
  game,
}: {
  game: Pick<FlatGame, 'rules' | 'ruleSet' | 'rated' | 'ranked' | 'opponent' | 'arenaId'>;
}) {
  const { rules, rated, ranked, opponent, arenaId } = game;
  if (!rules) return <>{ranked ? 'Ranked' : 'Unranked'}</>;
  const rating = opponent?.rating === undefined ? '' : ` vs ${opponent.provisional ? '~' : ''}${opponent.rating}`;
  const detail = rated ? `rated${rating}` : opponent?.level;
  return (
    <>
      <SetTitle of={game} />
      {arenaId && ' arena'}
      {detail && `, ${detail}`}
    </>
  );
}

/** Shown in place of a game that has not loaded. */
export function NoGame({ loaded }: { loaded: Loaded<unknown> }) {
  return (
    <main class="page narrow">
      <Title>{siteTitle()}</Title>
      <ServiceWarnings />
      <Await loaded={loaded}>{() => null}</Await>
      <a href={HOME}>All games</a>
      <AlertLink />
    </main>
  );
}

function GameStage({ game, pacing, isOver }: { game: Game; pacing: Pacing; isOver: boolean }) {
  const [firstStatus] = useState(game.status);
  const formerBest = useFormerBest(game);
  const hasBeenJoined = firstStatus === 'waiting' && game.status === 'placing';
  useEffect(() => void (hasBeenJoined && cue('call')), [hasBeenJoined]);
  if (game.status === 'waiting') return <Waiting game={game} />;
  if (isOver)
    return (
      <Ending
        game={game}
        pacing={pacing}
        occasion={firstStatus === 'finished' ? undefined : occasionOf(game, formerBest)}
      />
    );
  return game.status === 'placing' && !game.ready?.you ? (
    <Placing game={game} />
  ) : (
    <Battle game={game} pacing={pacing} />
  );
}

function OpenGame({ game }: { game: Game }) {
  const pacing = usePacing(matchOf(game), {
    firedAt: pendingShots.value[game.id]?.fired?.at,
    isOnClock: isOnPlayersClock(game),
  });
  const proof = useProof(game);
  const isOver = isShownOver(game, pacing);
  const duel = game.mode === 'duel' ? game : undefined;
  const withPerson = duel?.opponent?.id && duel.joined.you && duel.joined.opponent ? duel : undefined;
  useEffect(() => remember(newcomerStorageKey(), undefined), []);
  const isSearching = useWarmUp(game);
  const badge = (openMenu: () => void) => (
    <>
      {game.deadline ? (
        <Clocks timing={game} names={pacing.match.names} />
      ) : (
        isOver && proof && <ProofBadge proof={proof} onPress={openMenu} />
      )}
      {withPerson && isOn('emotes') && <Emotes game={withPerson} names={pacing.match.names} />}
    </>
  );
  const name = <GameName game={game} />;
  return (
    <Frame
      title={game.opponent?.id ? <a href={opponentLink(game.opponent.id, game.id)}>{name}</a> : name}
      subtitle={<Subtitle game={game} />}
      state={
        isSearching ? (
          <b class="by-you">Still searching · </b>
        ) : (
          withPerson && game.status !== 'finished' && <Presence game={withPerson} />
        )
      }
      score={duel && <SeriesScore game={duel} isOver={isOver} />}
      badge={badge}
      isOver={isOver}
      menu={<Menu game={game} proof={proof} />}
    >
      <GameStage game={game} pacing={pacing} isOver={isOver} />
    </Frame>
  );
}

export function GameScreen({ id }: { id: string }) {
  const { game, ...loaded } = useGame(id);
  return game ? <OpenGame game={game} /> : <NoGame loaded={loaded} />;
}
