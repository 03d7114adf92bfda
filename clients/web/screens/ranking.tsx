// What the scores, the ladder and an arena's standings have in common.
import { useState } from 'preact/hooks';
import type { Player } from '../../sdk/index.ts';
import { plural } from '../../words/numbers.ts';
import { Await, Choice, ShowMore } from '../controls.tsx';
import type { Loaded, Pages } from '../loading.ts';
import { PlayerLink } from '../player-tags.tsx';
import { ownId } from '../session.ts';

const CIRCLES = { everyone: 'Everyone', friends: 'Friends' };

/** Gives the `field` that limits a ranking to the player's friends, and the value for the query's `friends`. */
export function useCircle() {
  const [circle, setCircle] = useState<keyof typeof CIRCLES>('everyone');
  const field = ownId.value && <Choice legend="Among" labels={CIRCLES} value={circle} onChange={setCircle} />;
  return { field, friends: circle === 'friends' || undefined };
}

interface OwnRankProps<Entry> {
  readonly own: Loaded<{ entry: Entry; total: number } | undefined>;
  readonly pointsOf?: (entry: Entry) => number;
  readonly isOver?: boolean;
}

/** The line is on the page even while it is empty, so that a screen reader announces the rank when it comes. */
export function OwnRank<Entry extends { rank: number }>({ own, pointsOf, isOver }: OwnRankProps<Entry>) {
  const standing = own.result?.value;
  const points = standing && pointsOf ? `, with ${plural(pointsOf(standing.entry), 'point')}` : '';
  return (
    <p role="status" class="standing">
      {standing && `You ${isOver ? 'were' : 'are'} ranked ${standing.entry.rank} of ${standing.total}${points}.`}
    </p>
  );
}

interface RankingProps<Entry> {
  readonly pages: Pages<{ items: Entry[] }>;
  readonly columns: Record<string, (entry: Entry) => number>;
  readonly whenEmpty: string;
}

export function Ranking<Entry extends { rank: number; player: Player }>({
  pages,
  columns,
  whenEmpty,
}: RankingProps<Entry>) {
  const table = (entries: Entry[]) => (
    <table>
      <thead>
        <tr>
          {['Rank', 'Player', ...Object.keys(columns)].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => (
          <tr key={entry.player.id} class={entry.player.id === ownId.value ? 'own' : undefined}>
            <td>
              <span class="rank" data-rank={entry.rank}>
                {entry.rank}
              </span>
            </td>
            <th scope="row">
              <PlayerLink player={entry.player} />
            </th>
            {Object.entries(columns).map(([heading, cell]) => (
              <td key={heading}>{cell(entry)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
  return (
    <>
      <Await loaded={pages}>
        {({ items }) => (items.length > 0 ? table(items) : <p class="muted">{whenEmpty}</p>)}
      </Await>
      <ShowMore more={pages.more} />
    </>
  );
}
