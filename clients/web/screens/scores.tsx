import type { Period } from '../../sdk/index.ts';
import { Choice, Countdown, Title } from '../controls.tsx';
import { useOwn, usePages } from '../loading.ts';
import { client } from '../server.ts';
import { useAt } from '../timers.ts';
import { useRemembered } from '../use-remembered.ts';
import { OwnRank, Ranking, useCircle } from './ranking.tsx';

const PERIODS = { all: 'All time', week: 'This week', day: 'Today' };

export function ScoresScreen() {
  const [period = 'all', setPeriod] = useRemembered<Period>('period');
  const { field, friends } = useCircle();
  const board = usePages(`${period} ${friends}`, (cursor, signal) =>
    client.leaderboards.leaderboardPage({ period, friends, cursor }, { signal }),
  );
  const own = useOwn(period, (id, signal) => client.leaderboards.findStanding(id, { period }, { signal }));
  const endsAt = board.result?.value.endsAt;
  useAt(endsAt, () => {
    board.reload();
    own.reload();
  });
  return (
    <div class="narrow">
      <Title>Ten-shot high scores</Title>
      <div class="card">
        <Choice legend="Period" labels={PERIODS} value={period} onChange={setPeriod} />
        {field}
        <OwnRank own={own} pointsOf={({ score }) => score} />
        {endsAt && (
          <p class="muted">
            Resets in <Countdown to={endsAt} />, on{' '}
            {new Date(endsAt).toLocaleString(undefined, { weekday: 'long', hour: 'numeric', minute: '2-digit' })}.
          </p>
        )}
        <Ranking
          pages={board}
          columns={{ Score: ({ score }) => score, Shots: ({ shots }) => shots }}
          whenEmpty="No scores yet. The first game takes first place."
        />
      </div>
    </div>
  );
}
