import { useState } from 'preact/hooks';
import type { NewReport, Profile } from '../../sdk/index.ts';
import { Await, Button, Choice, TextForm, Title } from '../controls.tsx';
import { LadderProgress, ratingIn } from '../ladder-progress.tsx';
import { useLoaded } from '../loading.ts';
import { openGame } from '../navigation.ts';
import { Name } from '../player-tags.tsx';
import { isAwaitingRuleSets, useFreshRuleSets } from '../rule-sets.ts';
import { client } from '../server.ts';
import { ownId } from '../session.ts';
import { useAction } from '../use-action.ts';
import { allBlocks } from './account.tsx';
import { FriendButtons, useFreshFriends } from './friends.tsx';
import { useRatedChoice } from './rated-choice.tsx';
import { RatingChart } from './rating-chart.tsx';
import { useRulesChoice } from './rules-choice.tsx';
import { SignUpForm } from './welcome.tsx';

const REASONS = { name: 'Name', cheating: 'Cheating', stalling: 'Stalling', other: 'Other' };

function Figures({ profile, setId }: { profile: Profile; setId: string | undefined }) {
  const { duels, tenShot } = profile;
  const rating = ratingIn(profile, setId);
  const figures = {
    [rating?.provisional ? 'Provisional' : 'Rating']: rating?.value,
    'Ladder rank': rating?.rank,
    'Best ten-shot': tenShot?.score,
    Won: duels.won,
    Lost: duels.lost,
    Streak: duels.streak,
  };
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value ?? '–'}</dd>
        </div>
      ))}
    </dl>
  );
}

function Challenge({ playerId }: { playerId: string }) {
  const [run] = useAction();
  const { fields, request } = useRulesChoice('friend');
  const challenge = () => client.createGame({ mode: 'duel', opponent: 'friend', playerId, ...request }).then(openGame);
  return (
    <>
      {fields}
      <Button kind="primary" onPress={() => run(challenge, { 'not-found': 'This player is not taking challenges.' })}>
        Challenge
      </Button>
    </>
  );
}

function ReportForm({ playerId, gameId }: { playerId: string; gameId: string | undefined }) {
  const [run] = useAction();
  const [reason, setReason] = useState<NewReport['reason']>('name');
  const [isSent, setSent] = useState(false);
  if (isSent) return <p role="status">Thank you. The report has been sent.</p>;
  const send = (note: string) => client.players.report({ playerId, gameId, reason, note }).then(() => setSent(true));
  return (
    <details>
      <summary>{gameId ? 'Report this player, and your game with them' : 'Report this player'}</summary>
      <Choice legend="Reason" labels={REASONS} value={reason} onChange={setReason} />
      <TextForm label="What happened (optional)" action="Report" optional onSubmit={(note) => run(() => send(note))} />
    </details>
  );
}

function PlayerActions({ id, gameId }: { id: string; gameId: string | undefined }) {
  const [run] = useAction();
  const blocks = useLoaded('blocks', allBlocks);
  useFreshFriends();
  const isBlocked = blocks.result?.value.some((block) => block.id === id);
  return (
    <section class="card" aria-label="Challenge, befriend, block or report">
      {isBlocked ? (
        <p>You have blocked this player. You will not be paired, and they cannot challenge you.</p>
      ) : (
        !isAwaitingRuleSets() && <Challenge playerId={id} />
      )}
      <div class="buttons">
        {!isBlocked && <FriendButtons id={id} />}
        <Button
          onPress={() =>
            run(() => (isBlocked ? client.players.unblock(id) : client.players.block(id)).then(blocks.reload))
          }
        >
          {isBlocked ? 'Unblock' : 'Block'}
        </Button>
      </div>
      <ReportForm playerId={id} gameId={gameId} />
    </section>
  );
}

/** `gameId` is the game from which the player came here, which a report then names. */
export function ProfileScreen({ id, gameId }: { id: string; gameId?: string | undefined }) {
  const loaded = useLoaded(id, (signal) => client.players.profile(id, { signal }));
  const { set, field } = useRatedChoice();
  const history = useLoaded(`${set?.id}`, (signal) =>
    client.players.ratingsPage(id, { limit: 100, ruleSet: set?.id }, { signal }),
  );
  useFreshRuleSets();
  const name = loaded.result?.value.name;
  const isOwn = ownId.value === id;
  return (
    <div class="narrow">
      <Title>{name ? <Name>{name}</Name> : 'Player'}</Title>
      <Await loaded={loaded}>
        {(profile) => (
          <>
            <div class="card">
              {field}
              <Figures profile={profile} setId={set?.id} />
              <Await loaded={history}>{({ items }) => <RatingChart games={items} />}</Await>
              {isOwn && set && <LadderProgress rating={ratingIn(profile, set.id)} />}
            </div>
            {ownId.value && !isOwn && <PlayerActions id={id} gameId={gameId} />}
            {!ownId.value && (
              <section class="card">
                <h2>Join to challenge or befriend them</h2>
                <SignUpForm action="Set sail" />
              </section>
            )}
          </>
        )}
      </Await>
    </div>
  );
}
