import type { Schemas } from '../api.ts';
import type { Named } from '../changes/players.ts';
import { GameLink, PlayerLink, Time } from '../parts/links.tsx';
import { Paged } from '../parts/loaded.tsx';
import { Table } from '../parts/table.tsx';
import { useList } from '../queries.ts';
import { inPlainWords } from '../words.ts';

/** The trail of one player, or of every change. */
export function AuditTrail({ player }: { player?: Named }) {
  const describe = ({ done, action }: Schemas['AuditEntry']) =>
    done
      ? inPlainWords(done, player && { [player.id]: player.name })
      : `Tried ${action}, which may or may not have taken effect.`;
  return (
    <Paged list={useList('listAudit', { playerId: player?.id })} none="Staff have changed nothing.">
      {(entries) => (
        <Table
          label="Changes by staff"
          rows={entries}
          columns={{
            When: ({ at }) => <Time iso={at} />,
            By: ({ actor, actorName }) => <bdi>{actorName ?? actor}</bdi>,
            ...(!player && { Player: ({ playerId }: Schemas['AuditEntry']) => <PlayerLink id={playerId} /> }),
            Change: (entry) => (
              <>
                {describe(entry)} {entry.gameId && <GameLink id={entry.gameId} />}
              </>
            ),
            Reason: ({ reason }) => <bdi class="written">{reason}</bdi>,
          }}
        />
      )}
    </Paged>
  );
}
