import type { Period } from '../../sdk/index.ts';
import { Choice, Countdown, Title } from '../controls.tsx';
import { useLoaded, usePages } from '../loading.ts';
import { client } from '../server.ts';
import { ownId } from '../session.ts';
import { useAt } from '../timers.ts';
import { useRemembered } from '../use-remembered.ts';
import { Ranking, useCircle } from './ranking.tsx';

const PERIODS = { all: 'All time', week: 'This week', day: 'Today' };

export function ScoresScreen() {
  const [period = 'all', setPeriod] = useRemembered<Period>('period');
  const { field, friends } = useCircle();
  const board = usePages(`${period} ${friends}`, (cursor, signal) =>
    client.leaderboards.leaderboardPage({ period, friends, cursor }, { signal }),
  );
  const own = useLoaded(period, async (signal) =>
    ownId.value ? client.leaderboards.findStanding(ownId.value, { period }, { signal }) : undefined,
  );
  const [standing, endsAt] = [own.result?.value, board.result?.value.endsAt];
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
        <p role="status" class="standing">
          {standing &&
            `You are ranked ${standing.entry.rank} of ${standing.total}, with ${standing.entry.score} points.`}
        </p>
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
