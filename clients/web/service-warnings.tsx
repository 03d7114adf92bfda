import { describeMaintenance } from '../words/service.ts';
import { showTime } from '../words/time.ts';
import { maintenance } from './maintenance.ts';
import { isOutdated } from './server.ts';

/** Maintenance and a new version, on a page or in a game's menu. */
export function ServiceWarnings() {
  const { message, until } = maintenance.value ?? {};
  return (
    <>
      {message !== undefined && (
        <p class="warning">
          {describeMaintenance(message)} {until && `Play resumes by ${showTime(until)}.`}
        </p>
      )}
      {isOutdated.value && (
        <p class="warning spread">
          There is a newer version of the game.
          <button type="button" onClick={() => location.reload()}>
            Reload
          </button>
        </p>
      )}
    </>
  );
}
