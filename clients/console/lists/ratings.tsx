import { useState } from 'preact/hooks';
import { signed } from '../../words/numbers.ts';
import type { Schemas } from '../api.ts';
import { Choice } from '../parts/choice.tsx';
import { Paged } from '../parts/loaded.tsx';
import { Table } from '../parts/table.tsx';
import { GameLink, Time } from '../parts/values.tsx';
import { useList } from '../queries.ts';

const PAGE_SIZE = 10;

export function RatingsOf({ player: { id, ratings = {} } }: { player: Schemas['StaffAccount'] }) {
  const sets = Object.keys(ratings);
  const [ruleSet, choose] = useState(sets[0] ?? 'classic');
  return (
    <>
      {sets.length > 1 && <Choice label="Rules" options={sets.map((it) => [it, it])} value={ruleSet} choose={choose} />}
      <Paged list={useList('listRatings', { id, ruleSet, limit: PAGE_SIZE })} none="They have played no rated duel.">
        {(games) => (
          <Table
            label="Ratings"
            rows={games}
            columns={{
              When: ({ endedAt }) => <Time iso={endedAt} />,
              Duel: ({ gameId, won, voided }) => (
                <GameLink id={gameId}>{voided ? 'Voided' : won ? 'Won' : 'Lost'}</GameLink>
              ),
              Change: ({ change }) => signed(change),
              Rating: ({ rating }) => rating,
            }}
          />
        )}
      </Paged>
    </>
  );
}
