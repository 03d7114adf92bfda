import { useQuery } from '@tanstack/preact-query';
import { plural } from '../../words/numbers.ts';
import { call, type Schemas } from '../api.ts';
import { cancelArena } from '../changes/arenas.ts';
import { Offer } from '../changes/changes.tsx';
import { Loaded, Paged } from '../parts/loaded.tsx';
import { Card, Facts, Page } from '../parts/page.tsx';
import { Table } from '../parts/table.tsx';
import { PlayerLink, Time } from '../parts/values.tsx';
import { useList } from '../queries.ts';
import { unlessMissing } from '../request.ts';

const Standings = ({ id }: { id: string }) => (
  <Paged list={useList('getArenaStandings', { id })} none="No game has counted.">
    {(entries) => (
      <Table
        label="Standings"
        rows={entries}
        columns={{
          Rank: ({ rank }) => rank,
          Player: ({ player }) => <PlayerLink {...player} />,
          Won: ({ won }) => won,
          Lost: ({ lost }) => lost,
        }}
      />
    )}
  </Paged>
);

const Arena = ({ arena }: { arena: Schemas['Arena'] }) => (
  <Page title={arena.name}>
    <div class="card">
      <Facts
        of={{
          Status: arena.status,
          Starts: <Time iso={arena.startsAt} />,
          Ends: <Time iso={arena.endsAt} />,
          Rules: `${arena.ruleSet}, ${arena.rated ? 'rated' : 'not rated'}`,
          Admits: arena.minGames > 0 ? `Players with ${plural(arena.minGames, 'rated game')}` : 'Anyone',
        }}
      />
      {arena.status !== 'finished' && <Offer change={cancelArena(arena)} />}
    </div>
    <Card title="Standings">
      <Standings id={arena.id} />
    </Card>
  </Page>
);

export function ArenaPage({ id }: { id: string }) {
  const query = useQuery({ queryKey: ['arena', id], queryFn: () => call('getArena', { id }).catch(unlessMissing) });
  return (
    <Loaded query={query}>
      {(arena) =>
        arena ? (
          <Arena arena={arena} />
        ) : (
          <Page title="No such arena">It was cancelled, or ended over 90 days ago.</Page>
        )
      }
    </Loaded>
  );
}
