import { Offer } from '../changes/changes.tsx';
import { deleteData, writeData } from '../changes/data.ts';
import type { Named } from '../changes/players.ts';
import { Loaded } from '../parts/loaded.tsx';
import { Table } from '../parts/table.tsx';
import { Written } from '../parts/values.tsx';
import { useAnswer } from '../queries.ts';

export const DataOf = ({ player }: { player: Named }) => (
  <>
    <Loaded query={useAnswer('listData', { id: player.id })}>
      {({ items }) =>
        items.length === 0 ? (
          <p class="muted">They have no data.</p>
        ) : (
          <Table
            label="Data"
            rows={items}
            columns={{
              Key: (item) => (
                <>
                  <code>{item.key}</code> {item.public && <span class="muted">(public)</span>}
                </>
              ),
              Value: ({ value }) => <Written text={JSON.stringify(value)} />,
              Actions: (item) => (
                <div class="row">
                  <Offer change={writeData(player, item, item.etag)} label="Edit" />
                  <Offer change={deleteData(player, item)} />
                </div>
              ),
            }}
          />
        )
      }
    </Loaded>
    <Offer change={writeData(player)} label="Add data" />
  </>
);
