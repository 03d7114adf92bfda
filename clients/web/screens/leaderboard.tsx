import type { Period, Player } from '../../sdk/index.ts';
import { Await, Choice, Countdown, Name, ShowMore, Title } from '../controls.tsx';
import { useAt, useLoaded, usePages, useRemembered } from '../hooks.ts';
import { linkTo, playerLink } from '../navigation.ts';
import { ratedSet } from '../rule-sets.ts';
import { client } from '../server.ts';
import { identity } from '../session.ts';

const PERIODS = { all: 'All time', week: 'This week', day: 'Today' };

interface TableProps<Entry> {
  readonly entries: readonly Entry[];
  readonly columns: Record<string, (entry: Entry) => number>;
  readonly whenEmpty: string;
}

function Table<Entry extends { rank: number; player: Player }>({ entries, columns, whenEmpty }: TableProps<Entry>) {
  const ownId = identity.value?.player.id;
  if (entries.length === 0) return <p class="muted">{whenEmpty}</p>;
  return (
    <table>
      <thead>
        <tr>
          {['Rank', 'Player', ...Object.keys(columns)].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => (
          <tr key={entry.player.id} class={entry.player.id === ownId ? 'own' : undefined}>
            <td>
              <span class="rank" data-rank={entry.rank}>
                {entry.rank}
              </span>
            </td>
            <th scope="row">
              <a href={playerLink(entry.player)}>
                <Name>{entry.player.name}</Name>
              </a>
            </th>
            {Object.entries(columns).map(([heading, cell]) => (
              <td key={heading}>{cell(entry)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ScoresScreen() {
  const ownId = identity.value?.player.id;
  const [period = 'all', setPeriod] = useRemembered<Period>('period');
  const board = usePages(period, (cursor, signal) =>
    client.leaderboards.leaderboardPage({ period, cursor }, { signal }),
  );
  const own = useLoaded(period, async (signal) =>
    ownId ? client.leaderboards.findStanding(ownId, { period }, { signal }) : undefined,
  );
  const standing = own.result?.value;
  useAt(board.result?.value.endsAt, () => {
    board.reload();
    own.reload();
  });
  return (
    <div class="narrow">
      <Title>Ten-shot high scores</Title>
      <div class="card">
        <Choice legend="Period" labels={PERIODS} value={period} onChange={setPeriod} />
        <p role="status" class="standing">
          {standing &&
            `You are ranked ${standing.entry.rank} of ${standing.total}, with ${standing.entry.score} points.`}
        </p>
        <Await loaded={board}>
          {({ items, endsAt }) => (
            <>
              {endsAt && (
                <p class="muted">
                  Resets in <Countdown to={endsAt} />, on{' '}
                  {new Date(endsAt).toLocaleString(undefined, { weekday: 'long', hour: 'numeric', minute: '2-digit' })}.
                </p>
              )}
              <Table
                entries={items}
                columns={{ Score: ({ score }) => score, Shots: ({ shots }) => shots }}
                whenEmpty="No scores yet. The first game takes first place."
              />
            </>
          )}
        </Await>
        <ShowMore more={board.more} />
      </div>
    </div>
  );
}

export function LadderScreen() {
  const ownId = identity.value?.player.id;
  const ladder = usePages('ladder', (cursor, signal) => client.leaderboards.ladderPage({ cursor }, { signal }));
  const own = useLoaded('own', async (signal) => (ownId ? client.players.profile(ownId, { signal }) : undefined));
  const rating = own.result?.value?.rating;
  return (
    <div class="narrow">
      <Title>The ladder</Title>
      <div class="card">
        <p class="muted">Players whose rating has settled, and who have played a rated duel in the last 30 days.</p>
        <p role="status" class="standing">
          {rating &&
            `Your rating is ${rating.value}. ${rating.rank ? `You are ranked ${rating.rank}.` : 'Play on to join the ladder.'}`}
        </p>
        <Await loaded={ladder}>
          {({ items }) => (
            <Table
              entries={items}
              columns={{ Rating: ({ rating }) => rating, Games: ({ games }) => games }}
              whenEmpty="Nobody is on it yet."
            />
          )}
        </Await>
        <ShowMore more={ladder.more} />
        {ratedSet() && (
          <a class="button primary" href={linkTo('rated')}>
            Play a rated duel
          </a>
        )}
      </div>
    </div>
  );
}
