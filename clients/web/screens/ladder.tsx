import { useState } from 'preact/hooks';
import type { Season } from '../../sdk/index.ts';
import { dateOf } from '../../words/time.ts';
import { Countdown, Select, Title } from '../controls.tsx';
import { OwnLadderProgress } from '../ladder-progress.tsx';
import { useLoaded, useOwn, usePages } from '../loading.ts';
import { linkTo } from '../navigation.ts';
import { returns } from '../returns.ts';
import { isAwaitingRuleSets } from '../rule-sets.ts';
import { client } from '../server.ts';
import { useAt } from '../timers.ts';
import { OwnRank, Ranking, useCircle } from './ranking.tsx';
import { useRatedChoice } from './rated-choice.tsx';

/** Seasons begin at midnight in UTC, so the player's own zone could name the wrong month. */
const seasonTitle = ({ id, startsAt }: Season): string =>
  id.includes('Q')
    ? id.replace('-', ' ')
    : new Date(startsAt).toLocaleDateString(undefined, { month: 'short', year: 'numeric', timeZone: 'UTC' });

function SeasonStanding({ season: { id, endsAt }, ruleSet }: { season: Season; ruleSet: string | undefined }) {
  const own = useOwn(`${id} ${ruleSet}`, (playerId, signal) =>
    client.leaderboards.findLadderStanding(playerId, { season: id, ruleSet }, { signal }),
  );
  const isOver = Date.parse(endsAt) <= client.now();
  return (
    <>
      <p class="muted">
        {isOver ? (
          `This season ended on ${dateOf(endsAt)}.`
        ) : (
          <>
            Players with a settled rating and enough rated duels this season. It ends in <Countdown to={endsAt} />.
          </>
        )}
      </p>
      <OwnRank own={own} isOver={isOver} />
    </>
  );
}

function Ladder() {
  const { set, field: setField } = useRatedChoice();
  const { field: circleField, friends } = useCircle();
  const [seasonId, setSeasonId] = useState('');
  const list = useLoaded('seasons', (signal) => client.leaderboards.seasons({ signal }), returns.value);
  const seasons = list.result?.value.items ?? [];
  const season = seasons.find(({ id }) => id === seasonId);
  useAt(seasons[0]?.endsAt, list.reload);
  const query = { ruleSet: set?.id, season: season?.id, friends };
  const ladder = usePages(
    JSON.stringify(query),
    (cursor, signal) => client.leaderboards.ladderPage({ ...query, cursor }, { signal }),
    returns.value,
  );
  const periods = [{ id: '', title: 'Overall' }, ...seasons.map((each) => ({ id: each.id, title: seasonTitle(each) }))];
  return (
    <div class="card">
      <div class="filters">
        {setField}
        {(!list.result || seasons.length > 0) && (
          <Select label="Season" options={periods} value={seasonId} onChange={setSeasonId} />
        )}
      </div>
      {circleField}
      {season ? (
        <SeasonStanding season={season} ruleSet={set?.id} />
      ) : (
        <>
          <p class="muted">Players whose rating has settled, and who have played a rated duel in the last 30 days.</p>
          <OwnLadderProgress setId={set?.id} />
        </>
      )}
      <Ranking
        pages={ladder}
        columns={{ Rating: ({ rating }) => rating, Games: ({ games }) => games }}
        whenEmpty="Nobody is on it yet."
      />
      {set && (
        <a class="button primary" href={linkTo('rated', set.id)}>
          Play a rated duel
        </a>
      )}
    </div>
  );
}

export const LadderScreen = () => (
  <div class="narrow">
    <Title>The ladder</Title>
    {isAwaitingRuleSets() ? <p class="muted">Loading…</p> : <Ladder />}
  </div>
);
