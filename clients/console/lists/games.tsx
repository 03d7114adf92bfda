import { DEFEATS } from '../../words/endings.ts';
import type { Schemas } from '../api.ts';
import { Paged } from '../parts/loaded.tsx';
import { Table } from '../parts/table.tsx';
import { GameLink, PlayerLink, Time } from '../parts/values.tsx';
import { useList } from '../queries.ts';
import { isolated } from '../words.ts';

type Game = Schemas['StaffGame'];

const PAGE_SIZE = 10;
const SOLO_MODES = { 'ten-shot': 'Ten-shot', practice: 'Practice' };
const STAGES = { waiting: 'Waiting for an opponent', placing: 'Placing ships', playing: 'In play' };

export const kindOf = ({ mode, rated }: Game): string =>
  mode === 'duel' ? (rated ? 'Rated duel' : 'Duel') : SOLO_MODES[mode];

/** With `seat`, it is told in a word or two, from that player's side. */
export function resultOf({ mode, status, winner, endedBy, voided, players }: Game, seat?: number): string {
  if (status !== 'finished') return STAGES[status];
  if (mode !== 'duel') return mode === 'ten-shot' ? `${players[0]?.score} points` : 'Finished';
  if (winner === undefined) return 'Ended before a shot';
  const [won, lost] = [winner, 1 - winner].map((index) => isolated(players[index]!.name));
  const inFull = `${won} won: ${lost} ${DEFEATS[endedBy as keyof typeof DEFEATS]}`;
  return (seat === undefined ? inFull : seat === winner ? 'Won' : 'Lost') + (voided ? ' (voided)' : '');
}

export function GamesOf({ playerId }: { playerId: string }) {
  const seatIn = ({ players }: Game) => players.findIndex(({ id }) => id === playerId);
  return (
    <Paged
      list={useList('listGames', { id: playerId, limit: PAGE_SIZE })}
      none="They have no games from the last 30 days."
    >
      {(games) => (
        <Table
          label="Games"
          rows={games}
          columns={{
            Began: ({ createdAt }) => <Time iso={createdAt} />,
            Game: (game) => <GameLink id={game.id}>{kindOf(game)}</GameLink>,
            Opponent: (game) => <PlayerLink {...game.players[1 - seatIn(game)]} />,
            Result: (game) => resultOf(game, seatIn(game)),
          }}
        />
      )}
    </Paged>
  );
}
