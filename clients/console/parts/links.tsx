import { shortId, showTime } from '../words.ts';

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
