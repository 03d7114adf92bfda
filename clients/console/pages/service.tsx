import type { Schemas } from '../api.ts';
import { Offer } from '../changes/changes.tsx';
import { endMaintenance, removeMinimum, setMinimum, startMaintenance } from '../changes/service.ts';
import { Loaded } from '../parts/loaded.tsx';
import { Card, Facts, Page } from '../parts/page.tsx';
import { Table } from '../parts/table.tsx';
import { Time, Written } from '../parts/values.tsx';
import { useAnswer, useMay } from '../queries.ts';

function Maintenance({ maintenance }: Schemas['Service']) {
  if (!maintenance) {
    return (
      <>
        <p>The game is open. Maintenance stops all play and every clock.</p>
        <Offer change={startMaintenance()} />
      </>
    );
  }
  const { message, since, until } = maintenance;
  return (
    <>
      <span class="badge">Play is stopped</span>
      <Facts
        of={{
          Message: <Written text={message} />,
          Since: <Time iso={since} />,
          Until: until ? <Time iso={until} /> : 'Someone ends it',
        }}
      />
      <Offer change={endMaintenance(maintenance)} />
    </>
  );
}

function Minimums({ minClient }: Schemas['Service']) {
  const minimums = Object.entries(minClient);
  const actions = ([app, version]: [string, string]) => (
    <div class="row">
      <Offer change={setMinimum(app, version)} label="Change" />
      <Offer change={removeMinimum(app, version)} />
    </div>
  );
  const mayChange = useMay()('putService');
  return (
    <>
      {minimums.length === 0 ? (
        <p>Every version of every app is served.</p>
      ) : (
        <Table
          label="Minimum versions"
          rows={minimums}
          columns={{
            App: ([app]) => app,
            'Oldest version served': ([, version]) => version,
            ...(mayChange && { Actions: actions }),
          }}
        />
      )}
      <Offer change={setMinimum()} />
    </>
  );
}

export const ServicePage = () => (
  <Page title="Service">
    <Loaded query={useAnswer('getService', {})}>
      {(service) => (
        <div class="cards">
          <Card title="Maintenance">
            <Maintenance {...service} />
          </Card>
          <Card title="Old apps">
            <Minimums {...service} />
          </Card>
        </div>
      )}
    </Loaded>
  </Page>
);
