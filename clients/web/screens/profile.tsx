import { useState } from 'preact/hooks';
import type { NewReport, Profile, RatedGame } from '../../sdk/index.ts';
import { plural } from '../../words/numbers.ts';
import { Await, Button, Choice, dateOf, Name, TextForm, Title } from '../controls.tsx';
import { useAction, useLoaded } from '../hooks.ts';
import { openGame } from '../navigation.ts';
import { isAwaitingRuleSets, useFreshRuleSets } from '../rule-sets.ts';
import { client } from '../server.ts';
import { identity } from '../session.ts';
import { allBlocks } from './account.tsx';
import { useRulesChoice } from './rules-choice.tsx';

const REASONS = { name: 'Name', cheating: 'Cheating', stalling: 'Stalling', other: 'Other' };
const [WIDTH, HEIGHT, MARGIN] = [320, 120, 36];

/** `games` are newest first. */
function RatingChart({ games }: { games: readonly RatedGame[] }) {
  const [newest, oldest] = [games[0], games.at(-1)];
  if (!newest || !oldest) return null;
  const values = [oldest.rating - oldest.change, ...games.map(({ rating }) => rating).reverse()];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const x = (index: number) => MARGIN + (index / games.length) * (WIDTH - MARGIN - 6);
  const y = (value: number) => 10 + ((most - value) / Math.max(1, most - least)) * (HEIGHT - 20);
  const summary = `From ${values[0]} to ${newest.rating} in ${plural(games.length, 'rated game')}, since ${dateOf(oldest.endedAt)}`;
  return (
    <figure class="rating-chart">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label="Rating chart">
        {[least, most].map((value) => (
          <g key={value}>
            <text x="0" y={y(value) + 4}>
              {value}
            </text>
            <line x1={MARGIN} x2={WIDTH} y1={y(value)} y2={y(value)} />
          </g>
        ))}
        <polyline points={values.map((value, index) => `${x(index)},${y(value)}`).join(' ')} />
        <circle cx={x(games.length)} cy={y(newest.rating)} r="3.5" />
      </svg>
      <figcaption class="muted">{summary}</figcaption>
    </figure>
  );
}

function Figures({ profile: { rating, duels, tenShot } }: { profile: Profile }) {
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
      <Button kind="primary" onPress={() => run(challenge)}>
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
  const isBlocked = blocks.result?.value.some((block) => block.id === id);
  return (
    <section class="card" aria-label="Challenge, block or report">
      {isBlocked ? (
        <p>You have blocked this player. You will not be paired, and they cannot challenge you.</p>
      ) : (
        !isAwaitingRuleSets() && <Challenge playerId={id} />
      )}
      <Button
        onPress={() =>
          run(() => (isBlocked ? client.players.unblock(id) : client.players.block(id)).then(blocks.reload))
        }
      >
        {isBlocked ? 'Unblock' : 'Block'}
      </Button>
      <ReportForm playerId={id} gameId={gameId} />
    </section>
  );
}

/** `gameId` is the game from which the player came here, which a report then names. */
export function ProfileScreen({ id, gameId }: { id: string; gameId?: string | undefined }) {
  const loaded = useLoaded(id, (signal) =>
    Promise.all([client.players.profile(id, { signal }), client.players.ratingsPage(id, { limit: 100 }, { signal })]),
  );
  useFreshRuleSets();
  const name = loaded.result?.value[0].name;
  const ownId = identity.value?.player.id;
  return (
    <div class="narrow">
      <Title>{name ? <Name>{name}</Name> : 'Player'}</Title>
      <Await loaded={loaded}>
        {([profile, { items }]) => (
          <>
            <div class="card">
              <Figures profile={profile} />
              <RatingChart games={items} />
            </div>
            {ownId && ownId !== id && <PlayerActions id={id} gameId={gameId} />}
          </>
        )}
      </Await>
    </div>
  );
}
