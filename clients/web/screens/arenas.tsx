import type { Arena } from '../../sdk/index.ts';
import { plural } from '../../words/numbers.ts';
import { showTime } from '../../words/time.ts';
import { Await, Countdown, Title } from '../controls.tsx';
import { useLoaded, useOwn, usePages } from '../loading.ts';
import { linkTo } from '../navigation.ts';
import { Name } from '../player-tags.tsx';
import { returns } from '../returns.ts';
import { client } from '../server.ts';
import { SetTitle } from '../set-title.tsx';
import { useAt, useEvery } from '../timers.ts';
import { OwnRank, Ranking, useCircle } from './ranking.tsx';
import { Searching } from './search.tsx';

/** The server caches a page of standings for this long, so asking more often would show nothing new. */
const STANDINGS_MS = 5_000;
const ABOUT = 'Play as many duels as you can before the time is up. Each win is a point.';
const REFUSALS = {
  forbidden: 'You need more rated duels to enter this arena.',
  'limit-reached': 'You are still in another arena. Finish your duel there first.',
};

/** An arena is still `running` after its end, while its last games finish. */
const isOpen = ({ status, endsAt }: Arena): boolean => status === 'running' && client.now() < Date.parse(endsAt);

/** The next time at which one of these arenas opens or closes. */
const nextChange = (arenas: readonly Arena[]): string | undefined =>
  arenas
    .flatMap(({ startsAt, endsAt }) => [startsAt, endsAt])
    .filter((time) => Date.parse(time) > client.now())
    .sort()[0];

function Schedule({ arena }: { arena: Arena }) {
  if (arena.status === 'upcoming') return <>Starts {showTime(arena.startsAt)}</>;
  if (arena.status === 'finished') return <>Ended {showTime(arena.endsAt)}</>;
  return isOpen(arena) ? (
    <>
      <Countdown to={arena.endsAt} /> left
    </>
  ) : (
    <>The last duels are finishing</>
  );
}

const Facts = ({ arena }: { arena: Arena }) => (
  <>
    <SetTitle of={arena} />
    {arena.rated && ', rated'} · <Schedule arena={arena} />
    {arena.players > 0 && ` · ${plural(arena.players, 'player')}`}
  </>
);

const ArenaList = ({ arenas }: { arenas: readonly Arena[] }) => (
  <ul class="games">
    {arenas.length === 0 && <li class="muted">No arena is planned.</li>}
    {arenas.map((arena) => (
      <li key={arena.id}>
        <a href={linkTo('arena', arena.id)}>
          <span>
            <Name>{arena.name}</Name>
            <small>
              <Facts arena={arena} />
            </small>
          </span>
          {isOpen(arena) && <span class="tag open">Open</span>}
        </a>
      </li>
    ))}
  </ul>
);

function useArenas() {
  const arenas = useLoaded('arenas', async (signal) => (await client.arenas.list({ signal })).items, returns.value);
  useAt(nextChange(arenas.result?.value ?? []), arenas.reload);
  return arenas;
}

/** For the home screen. */
export function OpenArena() {
  const open = useArenas().result?.value.filter(isOpen);
  if (!open?.length) return null;
  return (
    <section class="card">
      <h2>Arenas</h2>
      <ArenaList arenas={open} />
    </section>
  );
}

export function ArenasScreen() {
  const arenas = useArenas();
  return (
    <div class="narrow">
      <Title>Arenas</Title>
      <div class="card">
        <p class="muted">{ABOUT}</p>
        <Await loaded={arenas}>{(all) => <ArenaList arenas={all} />}</Await>
      </div>
    </div>
  );
}

function Standings({ arena: { id, status } }: { arena: Arena }) {
  const { field, friends } = useCircle();
  const pages = usePages(
    `${friends}`,
    (cursor, signal) => client.arenas.standingsPage(id, { friends, cursor }, { signal }),
    status,
  );
  const own = useOwn(id, (playerId, signal) => client.arenas.findStanding(id, playerId, {}, { signal }), status);
  const isRunning = status === 'running';
  useEvery(isRunning ? STANDINGS_MS : undefined, own.reload);
  // A reader who has asked for more rows keeps them, so only the first page is live.
  useEvery(isRunning && !pages.hasGrown ? STANDINGS_MS : undefined, pages.reload);
  return (
    <section class="card">
      <h2>{isRunning ? 'Standings' : 'Final standings'}</h2>
      {field}
      <OwnRank own={own} pointsOf={({ points }) => points} />
      <Ranking
        pages={pages}
        columns={{ Points: ({ points }) => points, Lost: ({ lost }) => lost }}
        whenEmpty="No duel has ended here."
      />
    </section>
  );
}

export function ArenaScreen({ id }: { id: string }) {
  const loaded = useLoaded(id, (signal) => client.arenas.get(id, { signal }), returns.value);
  const arena = loaded.result?.value;
  useAt(arena && nextChange([arena]), loaded.reload);
  useEvery(arena?.status === 'running' ? 6 * STANDINGS_MS : undefined, loaded.reload);
  return (
    <div class="narrow">
      <Title>{arena ? <Name>{arena.name}</Name> : 'Arena'}</Title>
      <Await loaded={loaded} whenMissing="This arena was cancelled, or the link is wrong.">
        {(shown) => (
          <>
            <div class="card">
              <p>
                <Facts arena={shown} />
              </p>
              <p class="muted">
                {ABOUT} {shown.minGames > 0 && `You need ${plural(shown.minGames, 'rated duel')} to enter.`}
              </p>
              {isOpen(shown) && (
                <a class="button primary" href={linkTo('arena-search', id)}>
                  Find an opponent
                </a>
              )}
            </div>
            {shown.status !== 'upcoming' && <Standings arena={shown} />}
          </>
        )}
      </Await>
    </div>
  );
}

export const ArenaSearch = ({ id }: { id: string }) => (
  <Searching title="Arena duel" wish={{ arenaId: id }} words={REFUSALS} back={linkTo('arena', id)} />
);
