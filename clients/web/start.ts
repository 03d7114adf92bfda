import { startAlerts } from './alerts.ts';
import { startCues } from './cues.ts';
import { startCurrentSearch } from './current-search.ts';
import { startFriends } from './friends.ts';
import { startInbox } from './inbox.ts';
import { startMaintenance } from './maintenance.ts';
import { startNavigation } from './navigation.ts';
import { startNotices } from './notices.ts';
import { startPendingShots } from './pending-shots.ts';
import { startCountingReturns } from './returns.ts';
import { startRuleSets } from './rule-sets.ts';
import { startClient } from './server.ts';
import { startSession } from './session.ts';
import { startSettings } from './settings.ts';
import { checkStorage } from './storage.ts';

/**
 * Starts what runs behind the screens, apart from the few parts in main.tsx that need a real page.
 * No module starts itself on import, so that each can be tested without a browser.
 * The order matters: the session needs the client, and the steps after it need the session.
 */
export function start(): void {
  checkStorage();
  startClient();
  startNotices();
  startNavigation();
  startCountingReturns();
  startSession();
  startSettings();
  startCues();
  startMaintenance();
  startRuleSets();
  startInbox();
  startFriends();
  startAlerts();
  startCurrentSearch();
  startPendingShots();
}
