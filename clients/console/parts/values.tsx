// How each kind of value is shown, wherever it appears.
import { showTime } from '../../words/time.ts';
import { shortId } from '../words.ts';

/** The computer and a deleted player have no id, and so no page. */
export const PlayerLink = ({ id, name }: { id?: string | undefined; name?: string | undefined }) =>
  id ? (
    <a href={`#/players/${id}`}>
      <bdi>{name ?? shortId(id)}</bdi>
    </a>
  ) : (
    <bdi>{name}</bdi>
  );

export const GameLink = ({ id, children = 'Open game' }: { id: string; children?: string }) => (
  <a class="unbroken" href={`#/games/${id}`}>
    {children}
  </a>
);

export const ArenaLink = ({ id, name = 'Open arena' }: { id: string; name?: string }) => (
  <a href={`#/arenas/${id}`}>
    <bdi>{name}</bdi>
  </a>
);

export const Time = ({ iso }: { iso: string }) => (
  <time class="unbroken" dateTime={iso}>
    {showTime(iso)}
  </time>
);

interface Standing {
  readonly suspended: boolean;
  readonly suspendedUntil?: string | undefined;
  readonly bannedFromLeaderboards: boolean;
}

export const Restrictions = ({ of: { suspended, suspendedUntil, bannedFromLeaderboards } }: { of: Standing }) => (
  <>
    {suspended && (
      <span class="badge">Suspended {suspendedUntil ? `until ${showTime(suspendedUntil)}` : 'with no end'}</span>
    )}
    {bannedFromLeaderboards && <span class="badge">Banned from leaderboards</span>}
  </>
);

const SHORT_TEXT = 200;

/** Text that a player or a colleague wrote. Long text is folded away, so that nobody can push the rest of a page out of sight. */
export function Written({ text = '' }: { text?: string | undefined }) {
  const line = text.replace(/\s+/g, ' ');
  if (line.length <= SHORT_TEXT) return <bdi class="written">{line}</bdi>;
  return (
    <details class="written">
      <summary>
        <bdi>{line.slice(0, SHORT_TEXT / 2)}…</bdi>
      </summary>
      <bdi>{line}</bdi>
    </details>
  );
}
