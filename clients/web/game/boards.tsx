import type { ComponentChildren } from 'preact';
import { gridOf, history, SHOT_LIMIT, type Who } from '../../../functions/engine/index.ts';
import { plural } from '../../words/numbers.ts';
import { Name } from '../player-tags.tsx';
import { knownEmpty } from './aiming.ts';
import { type Match, shotsBy } from './match.ts';
import { Roster } from './roster.tsx';
import { Sea, type SeaProps } from './sea.tsx';
import { Story } from './story.tsx';
import type { Pacing } from './use-pacing.ts';

type TargetProps = { match: Match; of: Who } & Omit<SeaProps, 'label' | 'grid'>;

/** The board at which one player fires. */
export const Target = ({ match, of, ...more }: TargetProps) => (
  <Sea
    label={match.boardNames[of]}
    grid={gridOf(match.rules)}
    shots={shotsBy(match, of)}
    latestCount={match.rules?.salvo ? history(match).findLast(({ by }) => by === of)?.shots.length : 1}
    ships={match.targets[of]}
    shaded={knownEmpty(match.rules, shotsBy(match, of))}
    {...more}
  />
);

/** The props of a `Target` in a game that is being watched as it is played. */
export const pacedTarget = ({ match, next, isFlying, landed }: Pacing, of: Who) => ({
  match,
  of,
  flying: isFlying && next?.by === of ? next.shots : [],
  landed: landed?.by === of ? landed.shots : [],
});

function Fleets({ match }: { match: Match }) {
  const score = match.shots.reduce((sum, shot) => sum + (shot.ship?.points ?? 0), 0);
  if (!match.incoming) {
    return (
      <>
        <p class="tally">
          {match.mode === 'ten-shot'
            ? `${score} points, ${plural(SHOT_LIMIT - match.shots.length, 'shot')} left`
            : plural(match.shots.length, 'shot')}
        </p>
        <Roster match={match} of="you" />
      </>
    );
  }
  return (
    <>
      {(['you', 'opponent'] as const).map((who) => (
        <div key={who}>
          <small>
            <Name>{match.boardNames[who]}</Name>
          </small>
          <Roster match={match} of={who} />
        </div>
      ))}
    </>
  );
}

interface SideProps {
  readonly pacing: Pacing;
  /** Shown in place of the lists of ships. */
  readonly children?: ComponentChildren;
}

/** What lies beside the large board: the other board, the fleets and, where there is room, the story. */
export function Side({ pacing, children }: SideProps) {
  const { match } = pacing;
  return (
    <>
      {match.incoming && (
        <div class="small-board">
          <small aria-hidden="true">
            <Name>{match.boardNames.opponent}</Name>
          </small>
          <Target {...pacedTarget(pacing, 'opponent')} />
        </div>
      )}
      <div class="panel">{children ?? <Fleets match={match} />}</div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do */}
      <section class="log" aria-label="The story" tabIndex={0}>
        <Story match={match} />
      </section>
    </>
  );
}
