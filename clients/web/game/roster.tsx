import { lengthsLeft, TEN_SHOT_SHIPS, type Who } from '../../../functions/engine/index.ts';
import { ShipPicture } from './hull.tsx';
import { type Match, shotsBy } from './match.ts';
import { shipName } from './ship-names.ts';

/** The ships at which one player fires, with those that they have sunk struck out. */
export function Roster({ match, of }: { match: Match; of: Who }) {
  const shots = shotsBy(match, of);
  const classes: readonly { length: number; name?: string; points?: number }[] =
    match.mode === 'ten-shot'
      ? TEN_SHOT_SHIPS
      : (match.rules?.fleet ?? match.targets[of]?.map(({ length }) => length) ?? []).map((length) => ({ length }));
  const lengths = classes.map((ship) => ship.length);
  const afloat = lengthsLeft(
    lengths,
    shots.flatMap((shot) => shot.ship ?? []),
  );
  const squareCount = lengths.reduce((sum, length) => sum + length, 0);
  const countIn = (list: readonly number[], length: number) => list.filter((other) => other === length).length;
  return (
    <ul class={match.mode === 'ten-shot' ? 'roster named' : 'roster'} style={{ '--squares': squareCount }}>
      {classes.map(({ length, name, points }, index) => {
        const isSunk = countIn(lengths.slice(0, index), length) >= countIn(afloat, length);
        return (
          <li key={`${length} ${index}`} class={isSunk ? 'lost' : undefined} title={shipName(length)}>
            <ShipPicture length={length} kind={isSunk ? 'wreck' : 'afloat'} />
            <span class={name ? 'name' : 'unseen'}>{name ?? `${shipName(length)} of ${length}`}</span>
            {points && <b>{points}</b>}
            <span class="unseen">{isSunk ? ', sunk' : ', afloat'}</span>
          </li>
        );
      })}
    </ul>
  );
}
