import { useQuery } from '@tanstack/preact-query';
import { describeRules } from '../../words/rule-sets.ts';
import { call, type Schemas } from '../api.ts';
import { Offer } from '../changes/changes.tsx';
import { voidGame } from '../changes/games.ts';
import { Replay } from '../judging/replay.tsx';
import { kindOf, resultOf } from '../lists/games.tsx';
import { PlayerLink, Time } from '../parts/links.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Card, Facts, Page } from '../parts/page.tsx';
import { unlessMissing } from '../request.ts';
import { signed } from '../words.ts';

function Game({ game }: { game: Schemas['StaffGame'] }) {
  const { players, rules, tag, winner, voided } = game;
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

export function GamePage({ id }: { id: string }) {
  const query = useQuery({ queryKey: ['game', id], queryFn: () => call('getGame', { id }).catch(unlessMissing) });
  return (
    <Loaded query={query}>
      {(game) =>
        game ? (
          <Game game={game} />
        ) : (
          <Page title="No such game">A game is erased 30 days after its last move, unless a player has saved it.</Page>
        )
      }
    </Loaded>
  );
}
