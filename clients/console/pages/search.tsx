import { useQuery } from '@tanstack/preact-query';
import { call, type Schemas } from '../api.ts';
import { go } from '../navigation.ts';
import { Loaded, Paged } from '../parts/loaded.tsx';
import { Card, Page } from '../parts/page.tsx';
import { Table } from '../parts/table.tsx';
import { PlayerLink, Restrictions, Time } from '../parts/values.tsx';
import { useList, useMember } from '../queries.ts';
import { unlessMissing } from '../request.ts';
import { showDay } from '../words.ts';

type Found = Schemas['FoundPlayer'];

const WHOLE_ID = /^[\da-f]{24}$/i;

async function findById(text: string): Promise<Found[]> {
  const account = WHOLE_ID.test(text) && (await call('getPlayer', { id: text }).catch(unlessMissing));
  if (!account) return [];
  const providers = account.identities.map(({ provider }) => provider);
  return [{ ...account, rating: account.rating?.value, duelsPlayed: account.duelRecord.played, providers }];
}

/** A support person is given an id without being told its kind, so every kind is tried. */
async function findByAnyId(text: string, providers: readonly string[]): Promise<Found[]> {
  const bySubject = providers.map(async (provider) => (await call('findPlayers', { provider, subject: text })).items);
  return (await Promise.all([findById(text), ...bySubject])).flat();
}

const Players = ({ players }: { players: Found[] }) => (
  <Table
    label="Players"
    rows={players}
    columns={{
      Name: (player) => (
        <>
          <PlayerLink {...player} /> <Restrictions of={player} />
        </>
      ),
      Id: ({ id }) => <code>{id}</code>,
      'Signed up': ({ createdAt }) => createdAt && <Time iso={createdAt} />,
      'Last active': ({ lastActiveOn }) => lastActiveOn && showDay(lastActiveOn),
      Rating: ({ rating }) => rating ?? '–',
      Duels: ({ duelsPlayed }) => duelsPlayed,
      'Signs in with': ({ providers }) => providers.join(', ') || 'Guest',
    }}
  />
);

function ByName({ name }: { name: string }) {
  const list = useList('findPlayers', { name });
  return (
    <>
      {list.hasNextPage && <p class="muted">Not every player has been searched yet.</p>}
      <Paged list={list} none="Nobody has that in their name." more="Search further">
        {(players) => <Players players={players} />}
      </Paged>
    </>
  );
}

function Results({ text }: { text: string }) {
  const providers = useMember().data!.providers;
  const byId = useQuery({ queryKey: ['byAnyId', text], queryFn: () => findByAnyId(text, providers) });
  // A short sign-in id can be a part of someone else's name too, so only a player's own id spares the search by name.
  // That search reads through the table, so it waits until the id is known to be nobody's.
  const searchesNames = !WHOLE_ID.test(text) || (!byId.isPending && !byId.data?.length);
  return (
    <>
      <Loaded query={byId} waiting="">
        {(found) =>
          found.length > 0 && (
            <Card title="With this id">
              <Players players={found} />
            </Card>
          )
        }
      </Loaded>
      {searchesNames && (
        <Card title="Results">
          <ByName name={text} />
        </Card>
      )}
    </>
  );
}

export function SearchPage({ text }: { text: string }) {
  function search(event: SubmitEvent): void {
    event.preventDefault();
    const q = String(new FormData(event.target as HTMLFormElement).get('q')).trim();
    go(`/players?${new URLSearchParams({ q })}`);
  }
  return (
    <Page title="Players">
      <search>
        <form class="row" onSubmit={search}>
          <label class="inline wide">
            Name, player id or sign-in id
            <input key={text} type="search" name="q" defaultValue={text} required maxLength={256} />
          </label>
          <button type="submit" class="primary">
            Search
          </button>
        </form>
      </search>
      {text ? (
        <Results text={text} />
      ) : (
        <p class="muted">A part of a name is enough, in any case and with or without accents.</p>
      )}
    </Page>
  );
}
