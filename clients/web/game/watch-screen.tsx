// A shared game, for anyone who has its link.
import { useEffect } from 'preact/hooks';
import type { SharedGame } from '../../sdk/index.ts';
import { DEFEATS } from '../../words/endings.ts';
import { useLoaded } from '../loading.ts';
import { HOME } from '../navigation.ts';
import { Name, PlayerLink } from '../player-tags.tsx';
import { client } from '../server.ts';
import { shownName } from '../shown-name.ts';
import { siteTitle } from '../site.ts';
import { useNow } from '../timers.ts';
import { pacedTarget, Side, Target } from './boards.tsx';
import { Clocks } from './clocks.tsx';
import { Frame, Stage } from './frame.tsx';
import { sharedMatch } from './match.ts';
import { RulesAndStory } from './menu.tsx';
import { Result } from './result.tsx';
import { NoGame, Subtitle } from './screen.tsx';
import { latestTurns } from './story.tsx';
import { sharedTiming, whoseClockRanOut } from './timing.ts';
import { isShownOver, usePacing } from './use-pacing.ts';
import { GameName } from './words.tsx';

const POLL_MS = 3_000;
/** A poll that fails is retried, and one that hangs gives no error, so only its age shows that the view is stale. */
const STALE_MS = 3 * POLL_MS;

function describeState(shared: SharedGame) {
  const { status, players, turn, winner, endedBy } = shared;
  const name = (seat: number) => <Name>{shownName(players[seat])}</Name>;
  if (status !== 'finished')
    return [turn === undefined ? status === 'playing' ? 'In play' : 'Not yet begun' : <>{name(turn)} to fire</>];
  const late = whoseClockRanOut(sharedTiming(shared));
  const ranOut = late && <>{name(late === 'you' ? 0 : 1)}'s clock ran out.</>;
  if (winner === undefined)
    return endedBy
      ? ['No winner', ranOut ?? 'It ended before its first shot.']
      : ['Game over', players[0]?.score !== undefined && `${players[0].score} points.`];
  const cause = Object.entries(DEFEATS).find(([key]) => key === endedBy)?.[1] ?? 'lost';
  return [
    <>{name(winner)} won</>,
    ranOut ?? (
      <>
        {name(1 - winner)} {cause}.
      </>
    ),
  ];
}

export function WatchScreen({ code }: { code: string }) {
  const loaded = useLoaded(code, async (signal) => ({
    ...(await client.shared(code, { signal })),
    loadedAt: Date.now(),
  }));
  const shared = loaded.result?.value;
  useNow(POLL_MS);
  useEffect(() => {
    const timer = shared && shared.status !== 'finished' ? setTimeout(loaded.reload, POLL_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shared, loaded.failure]);
  if (!shared) return <NoGame loaded={loaded} />;
  return <Watching shared={shared} isStale={Date.now() - shared.loadedAt > STALE_MS} />;
}

function Watching({ shared, isStale }: { shared: SharedGame; isStale: boolean }) {
  const pacing = usePacing(sharedMatch(shared));
  const { match } = pacing;
  const isOver = isShownOver(shared, pacing);
  const [headline, reason] = describeState(shared);
  const actions = (
    <a class="button primary" href={HOME}>
      Play {siteTitle()}
    </a>
  );
  const [host, guest] = shared.players;
  const against =
    shared.mode === 'duel' ? (
      <PlayerLink player={guest ?? { name: match.names.opponent }} />
    ) : (
      <GameName game={shared} />
    );
  return (
    <Frame
      title={
        <>
          {host && <PlayerLink player={host} />} · {against}
        </>
      }
      subtitle={<Subtitle game={shared} />}
      isOver={isOver}
      badge={() => <Clocks timing={sharedTiming(shared)} names={match.names} />}
      menu={<RulesAndStory match={match} isOver={isOver} />}
    >
      {isOver ? (
        <Result pacing={pacing} headline={headline} reason={reason} actions={actions} />
      ) : (
        <Stage
          headline={
            isStale && !pacing.next ? (
              'Not live. Trying again…'
            ) : pacing.next ? (
              <>
                <Name>{match.names[pacing.next.by]}</Name> fires…
              </>
            ) : (
              headline
            )
          }
          lines={latestTurns(match, 2)}
          board={<Target {...pacedTarget(pacing, 'you')} />}
          side={<Side pacing={pacing} />}
          actions={actions}
        />
      )}
    </Frame>
  );
}
