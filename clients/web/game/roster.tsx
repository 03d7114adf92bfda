import { lengthsLeft, TEN_SHOT_SHIPS, type Who } from '../../../functions/engine/index.ts';
import { memoise } from '../memoise.ts';
import { ShipPicture } from './hull.tsx';
import { type Match, shotsBy } from './match.ts';
import { shipName } from './ship-names.ts';

interface ShipClass {
  readonly length: number;
  /** Only ten-shot's ships have a name of their own, and points. */
  readonly name?: string;
  readonly points?: number;
}

const Entry = memoise(({ length, name, points, isSunk }: ShipClass & { isSunk: boolean }) => (
  <li class={isSunk ? 'lost' : undefined} title={shipName(length)}>
    <ShipPicture
      length={length}
      kind={isSunk ? 'wreck' : 'afloat'}
      label={`${name ?? `${shipName(length)} of ${length}`}, ${isSunk ? 'sunk' : 'afloat'}`}
    />
    {name && (
      <span class="name" aria-hidden="true">
        {name}
      </span>
    )}
    {points && (
      <b>
        {points}
        <span class="unseen"> points</span>
      </b>
    )}
  </li>
));

/** The ships at which one player fires, with those that they have sunk struck out. */
export function Roster({ match, of }: { match: Match; of: Who }) {
  const shots = shotsBy(match, of);
  const classes: readonly ShipClass[] =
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
      {classes.map((ship, index) => {
        const isSunk = countIn(lengths.slice(0, index), ship.length) >= countIn(afloat, ship.length);
        return <Entry key={index} {...ship} isSunk={isSunk} />;
      })}
    </ul>
  );
}
