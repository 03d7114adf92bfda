import { useState } from 'preact/hooks';
import type { Entry, Period } from '../../sdk/index.ts';
import { Choice, Loading, Title } from '../controls.tsx';
import { useLoaded, usePages } from '../hooks.ts';
import { client } from '../server.ts';

const PERIODS = { all: 'All time', week: 'This week', day: 'Today' };

function Row({ entry, own }: { entry: Entry; own: boolean }) {
  return (
    <tr class={own ? 'own' : undefined}>
      <td>
        <span class="rank" data-rank={entry.rank}>
          {entry.rank}
        </span>
      </td>
      <th scope="row">
        <bdi>{entry.player.name}</bdi> {own && <span class="tag open">You</span>}
      </th>
      <td>{entry.score}</td>
      <td>{entry.shots}</td>
    </tr>
  );
}

export function LeaderboardScreen({ playerId }: { playerId: string | undefined }) {
  const [period, setPeriod] = useState<Period>('all');
  const [entries, more] = usePages(period, (cursor) => client.leaderboardPage({ period, cursor }));
  const [standing] = useLoaded(`${period} ${playerId}`, async () =>
    playerId ? client.findStanding(playerId, { period }) : undefined,
  );

  return (
    <div class="narrow">
      <Title>Ten-shot leaderboard</Title>
      <div class="card">
        <Choice legend="Period" labels={PERIODS} value={period} onChange={setPeriod} />
        <p role="status" class="standing">
          {standing &&
            `You are ranked ${standing.entry.rank} of ${standing.total}, with ${standing.entry.score} points.`}
        </p>
        {!entries && <Loading />}
        {entries?.length === 0 && <p class="muted">No scores yet. The first game takes first place.</p>}
        {!!entries?.length && (
          <table>
            <thead>
              <tr>
                {['Rank', 'Player', 'Score', 'Shots'].map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {entries.map((entry) => (
                <Row key={entry.player.id} entry={entry} own={entry.player.id === playerId} />
              ))}
            </tbody>
          </table>
        )}
        {more && (
          <button type="button" onClick={more}>
            Show more
          </button>
        )}
      </div>
    </div>
  );
}
