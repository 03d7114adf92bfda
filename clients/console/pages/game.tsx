import { useQuery } from '@tanstack/preact-query';
import { signed } from '../../words/numbers.ts';
import { describeRules } from '../../words/rule-sets.ts';
import { call, type Schemas } from '../api.ts';
import { Offer } from '../changes/changes.tsx';
import { voidGame } from '../changes/games.ts';
import { Replay } from '../judging/replay.tsx';
import { kindOf, resultOf } from '../lists/games.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Card, Facts, Page } from '../parts/page.tsx';
import { ArenaLink, PlayerLink, Time } from '../parts/values.tsx';
import { unlessMissing } from '../request.ts';
import { shortId } from '../words.ts';

function Game({ game }: { game: Schemas['StaffGame'] }) {
  const { players, rules, tag, arenaId, winner, voided } = game;
  const seats = players.map(({ id, name, rating, ratingChange }, seat) => [
    seat === 0 ? 'Player' : 'Opponent',
    <>
      <PlayerLink id={id} name={name} /> {rating} {ratingChange !== undefined && `(${signed(ratingChange)})`}
    </>,
  ]);
  const canBeVoided = winner !== undefined && !voided && players.every(({ level }) => !level);
  return (
    <Page title={kindOf(game)}>
      <div class="card">
        <Facts
          of={{
            ...Object.fromEntries(seats),
            Result: resultOf(game),
            Began: <Time iso={game.createdAt} />,
            Rules: rules && describeRules(rules),
            Arena: arenaId && <ArenaLink id={arenaId} />,
            Tag: tag && <bdi>{tag}</bdi>,
          }}
        />
        {canBeVoided && <Offer change={voidGame(game)} />}
      </div>
      <Card title="Replay">
        <Replay key={game.version} game={game} />
      </Card>
    </Page>
  );
}

/** A player can copy their opponent's name, and then only the ids tell them apart. */
function withDistinctNames(game: Schemas['StaffGame']): Schemas['StaffGame'] {
  const [host, guest] = game.players;
  if (host?.name !== guest?.name) return game;
  return { ...game, players: game.players.map((it) => ({ ...it, name: `${it.name} [${shortId(it.id ?? 'no id')}]` })) };
}

export function GamePage({ id }: { id: string }) {
  const query = useQuery({ queryKey: ['game', id], queryFn: () => call('getGame', { id }).catch(unlessMissing) });
  return (
    <Loaded query={query}>
      {(game) =>
        game ? (
          <Game game={withDistinctNames(game)} />
        ) : (
          <Page title="No such game">A game is erased 30 days after its last move, unless a player has saved it.</Page>
        )
      }
    </Loaded>
  );
}
