import { go } from '../navigation.ts';
import { Choice } from '../parts/choice.tsx';
import { Loaded, Paged } from '../parts/loaded.tsx';
import { Page } from '../parts/page.tsx';
import { Table } from '../parts/table.tsx';
import { PlayerLink } from '../parts/values.tsx';
import { useAnswer, useList } from '../queries.ts';

interface LadderChoice {
  readonly ruleSet: string;
  /** Empty for the ladder of all time. */
  readonly season: string;
}

function Choices({ ruleSet, season }: LadderChoice) {
  const show = (change: Partial<LadderChoice>) => go(`/ladders?${new URLSearchParams({ ruleSet, season, ...change })}`);
  return (
    <div class="row">
      <Loaded query={useAnswer('listRuleSets', {})}>
        {({ items }) => (
          <Choice
            label="Rules"
            options={items.filter(({ rated }) => rated).map(({ id, title }) => [id, title])}
            value={ruleSet}
            choose={(id) => show({ ruleSet: id })}
          />
        )}
      </Loaded>
      <Loaded query={useAnswer('listSeasons', {})}>
        {({ items }) => (
          <Choice
            label="Season"
            options={[['', 'All time'], ...items.map(({ id }) => [id, id] as const)]}
            value={season}
            choose={(id) => show({ season: id })}
          />
        )}
      </Loaded>
    </div>
  );
}

export const LaddersPage = ({ ruleSet, season }: LadderChoice) => (
  <Page title="Ladders">
    <Choices ruleSet={ruleSet} season={season} />
    <div class="card">
      <Paged list={useList('getLadder', { ruleSet, season: season || undefined })} none="Nobody is on this ladder.">
        {(entries) => (
          <Table
            label="Ladder"
            rows={entries}
            columns={{
              Rank: ({ rank }) => rank,
              Player: ({ player }) => <PlayerLink {...player} />,
              Rating: ({ rating }) => rating,
              Games: ({ games }) => games,
            }}
          />
        )}
      </Paged>
    </div>
  </Page>
);
