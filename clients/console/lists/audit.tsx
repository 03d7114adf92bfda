import type { Schemas } from '../api.ts';
import { Paged } from '../parts/loaded.tsx';
import { Table } from '../parts/table.tsx';
import { GameLink, PlayerLink, Time, Written } from '../parts/values.tsx';
import { useList } from '../queries.ts';
import { inPlainWords } from '../words.ts';

type Entry = Schemas['AuditEntry'];

const describe = ({ done, action, playerId = '', playerName }: Entry) =>
  done
    ? inPlainWords(done, playerName ? { [playerId]: playerName } : {})
    : `Tried ${action}, which may or may not have taken effect.`;

/** The trail of one player, or of every change. */
export const AuditTrail = ({ playerId }: { playerId?: string }) => (
  <Paged list={useList('listAudit', { playerId, limit: playerId ? 10 : 25 })} none="Staff have changed nothing.">
    {(entries) => (
      <Table
        label="Changes by staff"
        rows={entries}
        columns={{
          When: ({ at }) => <Time iso={at} />,
          By: ({ actor, actorName }) => <bdi>{actorName ?? actor}</bdi>,
          ...(!playerId && { Player: (entry: Entry) => <PlayerLink id={entry.playerId} name={entry.playerName} /> }),
          Change: (entry) => (
            <>
              {describe(entry)} {entry.gameId && <GameLink id={entry.gameId} />}
            </>
          ),
          Reason: ({ reason }) => <Written text={reason} />,
        }}
      />
    )}
  </Paged>
);
