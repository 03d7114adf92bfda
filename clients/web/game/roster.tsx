import { lengthsLeft, TEN_SHOT_SHIPS } from '../../../functions/engine/index.ts';
import type { Game, Shot } from '../../sdk/index.ts';

/** The ships of a fleet, with those sunk by `shots` struck out. */
export function Roster({ game, shots }: { game: Game; shots: readonly Shot[] }) {
  const classes: readonly { length: number; name?: string; points?: number }[] =
    game.mode === 'ten-shot' ? TEN_SHOT_SHIPS : (game.rules?.fleet.map((length) => ({ length })) ?? game.fleet ?? []);
  const lengths = classes.map((ship) => ship.length);
  const afloat = lengthsLeft(
    lengths,
    shots.flatMap((shot) => shot.ship ?? []),
  );
  const countIn = (list: readonly number[], length: number) => list.filter((other) => other === length).length;
  return (
    <ul class={game.mode === 'ten-shot' ? 'roster named' : 'roster'}>
      {classes.map(({ length, name, points }, index) => {
        const isSunk = countIn(lengths.slice(0, index), length) >= countIn(afloat, length);
        return (
          <li key={`${length} ${index}`} class={isSunk ? 'lost' : undefined}>
            <span class={`hull across ${isSunk ? 'wreck' : 'afloat'}`} style={{ '--length': length }} />
            <span class={name ? 'name' : 'unseen'}>{name ?? `Ship of ${length}`}</span>
            {points && <b>{points} pts</b>}
            <span class="unseen">{isSunk ? ', sunk' : ', afloat'}</span>
          </li>
        );
      })}
    </ul>
  );
}
