import { Paged } from '../parts/loaded.tsx';
import { Table } from '../parts/table.tsx';
import { PlayerLink } from '../parts/values.tsx';
import { useList } from '../queries.ts';

const STATUSES: Record<string, string> = { friend: 'Friends', sent: 'Request sent', received: 'Request received' };

export const FriendsOf = ({ playerId }: { playerId: string }) => (
  <Paged list={useList('listFriends', { id: playerId, limit: 10 })} none="They have no friends or requests.">
    {(friends) => (
      <Table
        label="Friends"
        rows={friends}
        columns={{
          Player: ({ id, name }) => <PlayerLink id={id} name={name} />,
          Status: ({ status }) => STATUSES[status],
        }}
      />
    )}
  </Paged>
);
