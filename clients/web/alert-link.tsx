import { describeInboxItem } from '../words/inbox.ts';
import { alerts, dismissAlerts } from './alerts.ts';
import { gameLink } from './navigation.ts';
import { Name } from './player-tags.tsx';
import { shownName } from './shown-name.ts';
import { useTapGuard } from './use-tap-guard.ts';

/** The first of the alerts, with a count of the rest. */
export function AlertLink() {
  const [first, ...others] = alerts();
  const guard = useTapGuard(first?.id ?? 'none');
  return (
    <aside class="alert-place" aria-label="Other duels" aria-live="polite">
      {first && (
        <div class="alert">
          {/* The key drops the focus when the alert changes, since the guard cannot stop a key press. */}
          <a key={first.id} class={guard} href={gameLink(first)}>
            <Name>{shownName(first.opponent)}</Name>{' '}
            <small>
              {first.rematchOf ? 'Rematch?' : describeInboxItem(first)}
              {others.length > 0 && ` +${others.length}`}
            </small>
          </a>
          <button type="button" class="icon dismiss" aria-label="Dismiss" onClick={dismissAlerts} />
        </div>
      )}
    </aside>
  );
}
