import { AuditTrail } from '../lists/audit.tsx';
import { Page } from '../parts/page.tsx';

export const AuditPage = () => (
  <Page title="Audit trail">
    <p class="muted">Every change that staff and your servers have made in the last year, newest first.</p>
    <div class="card">
      <AuditTrail />
    </div>
  </Page>
);
