import { createArena } from '../changes/arenas.ts';
import { Offer } from '../changes/changes.tsx';
import { Loaded } from '../parts/loaded.tsx';
import { Page } from '../parts/page.tsx';
import { Table } from '../parts/table.tsx';
import { ArenaLink, Time } from '../parts/values.tsx';
import { useAnswer } from '../queries.ts';

export const ArenasPage = () => (
  <Page title="Arenas">
    <p class="muted">An arena that repeats comes from the deployment. Only its present and its next date are listed.</p>
    <div class="card">
      <Loaded query={useAnswer('listArenas', {})}>
        {({ items }) =>
          items.length === 0 ? (
            <p class="muted">There are no arenas.</p>
          ) : (
            <Table
              label="Arenas"
              rows={items}
              columns={{
                Arena: ({ id, name }) => <ArenaLink id={id} name={name} />,
                Rules: ({ ruleSet, rated }) => (rated ? `${ruleSet}, rated` : ruleSet),
                Starts: ({ startsAt }) => <Time iso={startsAt} />,
                Ends: ({ endsAt }) => <Time iso={endsAt} />,
                Status: ({ status }) => status,
                Players: ({ players }) => players,
              }}
            />
          )
        }
      </Loaded>
      <Loaded query={useAnswer('listRuleSets', {})}>{({ items }) => <Offer change={createArena(items)} />}</Loaded>
    </div>
  </Page>
);
