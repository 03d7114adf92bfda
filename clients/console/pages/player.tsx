import { useQuery } from '@tanstack/preact-query';
import { call, type Schemas } from '../api.ts';
import { Offer } from '../changes/changes.tsx';
import * as changes from '../changes/players.ts';
import { ShootingOf } from '../judging/shooting-of.tsx';
import { AuditTrail } from '../lists/audit.tsx';
import { DataOf } from '../lists/data.tsx';
import { FriendsOf } from '../lists/friends.tsx';
import { GamesOf } from '../lists/games.tsx';
import { RatingsOf } from '../lists/ratings.tsx';
import { ReportsAbout } from '../lists/reports.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Card, Facts, Page } from '../parts/page.tsx';
import { Table } from '../parts/table.tsx';
import { Restrictions, Time } from '../parts/values.tsx';
import { useMay } from '../queries.ts';
import { unlessMissing } from '../request.ts';
import { showDay } from '../words.ts';

type Props = { readonly player: Schemas['StaffAccount'] };

function Account({ player }: Props) {
  const { id, createdAt, lastActiveOn, ratings = {}, duelRecord, identities, scores } = player;
  const best = scores.find(({ board }) => board === 'ten-shot/all');
  const waysIn = [...identities.map(({ provider }) => provider), ...(player.hasRecoveryKey ? ['a recovery key'] : [])];
  const ratingFacts = Object.entries(ratings).map(([ruleSet, { value, provisional, rank }]) => [
    `Rating in ${ruleSet}`,
    `${value}${provisional ? ', provisional' : ''}${rank ? `, rank ${rank}` : ''}`,
  ]);
  return (
    <Facts
      of={{
        Id: <code>{id}</code>,
        'Signed up': createdAt && <Time iso={createdAt} />,
        'Last active': lastActiveOn && showDay(lastActiveOn),
        ...Object.fromEntries(ratingFacts),
        Duels: `${duelRecord.won} won, ${duelRecord.lost} lost`,
        'Best ten-shot': best && `${best.score} points`,
        'Signs in with': waysIn.join(', ') || 'Nothing: a guest',
        'Takes challenges from': player.challenges !== 'anyone' && player.challenges,
        Presence: player.hidden && 'Hidden',
        Name: player.nameLocked && 'Locked by staff',
      }}
    />
  );
}

function Actions({ player }: Props) {
  const { suspended, bannedFromLeaderboards, scores } = player;
  const offered = [
    suspended ? changes.liftSuspension(player) : changes.suspend(player),
    bannedFromLeaderboards ? changes.liftBan(player) : changes.ban(player),
    changes.rename(player),
    scores.length > 0 && changes.removeScore(player),
    !suspended && !bannedFromLeaderboards && changes.restoreScores(player),
    changes.endSessions(player),
    changes.makeLinkCode(player),
    changes.deletePlayer(player),
  ].filter((change) => change !== false);
  return (
    <div class="row">
      {offered.map((change) => (
        <Offer key={change.label} change={change} />
      ))}
    </div>
  );
}

const Sessions = ({ player: { sessions } }: Props) =>
  sessions.length === 0 ? (
    <p class="muted">They are signed in nowhere.</p>
  ) : (
    <Table
      label="Sessions"
      rows={sessions}
      columns={{
        Device: ({ label }) => <bdi>{label ?? 'Not named'}</bdi>,
        Since: ({ createdAt }) => <Time iso={createdAt} />,
      }}
    />
  );

function Player({ player }: Props) {
  const may = useMay();
  return (
    <Page title={player.name}>
      <div class="card">
        <Restrictions of={player} />
        <Account player={player} />
        <Actions player={player} />
      </div>
      <Card title="Reports about them">
        <ReportsAbout playerId={player.id} />
      </Card>
      <Card title="How they shoot">
        <ShootingOf player={player} />
      </Card>
      <div class="cards">
        <Card title="Games">
          <GamesOf playerId={player.id} />
        </Card>
        <Card title="Ratings">
          <RatingsOf player={player} />
        </Card>
        <Card title="Friends">
          <FriendsOf playerId={player.id} />
        </Card>
        <Card title="Sessions">
          <Sessions player={player} />
        </Card>
        {may('listData') && (
          <Card title="Data">
            <DataOf player={player} />
          </Card>
        )}
      </div>
      <Card title="Audit trail">
        <AuditTrail playerId={player.id} />
      </Card>
    </Page>
  );
}

/** The audit trail outlasts its player. */
const Gone = ({ id }: { id: string }) => (
  <Page title="No such player">
    <p>The player has been deleted, or the id is wrong.</p>
    <Card title="Audit trail">
      <AuditTrail playerId={id} />
    </Card>
  </Page>
);

export function PlayerPage({ id }: { id: string }) {
  const query = useQuery({ queryKey: ['player', id], queryFn: () => call('getPlayer', { id }).catch(unlessMissing) });
  return <Loaded query={query}>{(player) => (player ? <Player player={player} /> : <Gone id={id} />)}</Loaded>;
}
