import { describeInboxItem } from '../../words/inbox.ts';
import { showTime } from '../../words/time.ts';
import { Await, Choice, Countdown, ShowMore } from '../controls.tsx';
import { factsOf, stateOf } from '../game/summary.ts';
import { GameName } from '../game/words.tsx';
import { inbox, isOffer, ownDuels } from '../inbox.ts';
import { usePages } from '../loading.ts';
import { isPaused } from '../maintenance.ts';
import { gameLink } from '../navigation.ts';
import { pendingShots } from '../pending-shots.ts';
import { Name } from '../player-tags.tsx';
import { client } from '../server.ts';
import { SetTitle } from '../set-title.tsx';
import { statusesOf } from '../statuses.ts';
import { useRemembered } from '../use-remembered.ts';

/** Lists either the offers that the player has received, or all their other unfinished duels. */
export function Inbox({ ofOffers = false }: { ofOffers?: boolean }) {
  const items = ofOffers ? inbox.value.filter(isOffer) : ownDuels();
  if (items.length === 0) return null;
  return (
    <section class="card">
      <h2>{ofOffers ? 'Offered to you' : 'Your duels'}</h2>
      <ul class="games">
        {items.map((item) => (
          <li key={item.id}>
            <a href={gameLink(item)}>
              <span>
                <GameName game={{ ...item, mode: 'duel' }} />
                <small>
                  <SetTitle of={item} /> ·{' '}
                  {isPaused.value ? (
                    'Paused'
                  ) : (
                    <>
                      <Countdown to={item.deadline} /> left
                    </>
                  )}
                </small>
              </span>
              <span class={item.needsYou ? 'tag open' : 'tag'}>
                {pendingShots.value[item.id]?.fired ? 'Firing…' : describeInboxItem(item)}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function GameList() {
  const [filter = 'all', setFilter] = useRemembered<'all' | 'saved'>('list');
  const games = usePages(
    filter,
    (cursor, signal) => client.gamesPage({ limit: 10, saved: filter === 'saved' || undefined, cursor }, { signal }),
    // The list is loaded again whenever a duel enters or leaves the inbox, or reaches a new stage, because that changes this list too.
    // Offers are left out, or strangers could run up the player's reads.
    statusesOf(ownDuels()),
  );
  return (
    <section class="card">
      <div class="spread">
        <h2>Your games</h2>
        <Choice legend="Show" labels={{ all: 'All', saved: 'Saved' }} value={filter} onChange={setFilter} />
      </div>
      <Await loaded={games}>
        {({ items }) => (
          <ul class="games">
            {items.length === 0 && !games.more && <li class="muted">Nothing here yet.</li>}
            {items.map((game) => (
              <li key={game.id}>
                <a href={gameLink(game)}>
                  <span>
                    <GameName game={game} />
                    <small>
                      {game.label && (
                        <>
                          <Name>{game.label}</Name> ·{' '}
                        </>
                      )}
                      {game.rules && (
                        <>
                          <SetTitle of={game} /> ·{' '}
                        </>
                      )}
                      {[...factsOf(game), showTime(game.updatedAt)].join(' · ')}
                    </small>
                  </span>
                  <span class="tag">{stateOf(game)}</span>
                </a>
              </li>
            ))}
          </ul>
        )}
      </Await>
      <ShowMore more={games.more} />
    </section>
  );
}
