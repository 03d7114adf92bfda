// Squares are named as the board names them, in every message.
import type { Point, Shot } from '../../../functions/engine/index.ts';
import type { FlatGame } from '../../sdk/index.ts';
import { Name } from '../controls.tsx';

export const rowLetter = (row: number): string => String.fromCharCode(65 + row);
export const squareName = ({ row, col }: Point): string => `${rowLetter(row)}${col + 1}`;
export const squareNames = (squares: readonly Point[]): string => squares.map(squareName).join(', ');

/** The most telling shots come first, since a narrow screen may cut the line short. */
export function describeShots(shots: readonly Shot[]): string {
  const sinkings = shots.flatMap(({ ship, ...square }) =>
    ship
      ? `${squareName(square)} sank ${ship.name ? `the ${ship.name}, for ${ship.points} points` : `a ship of ${ship.length}`}`
      : [],
  );
  const others = ['hit', 'miss'].flatMap((result) => {
    const squares = squareNames(shots.filter((shot) => shot.result === result));
    return squares ? `${squares} ${result}` : [];
  });
  return `${[...sinkings, ...others].join('; ')}.`;
}

export function GameName({ game }: { game: Pick<FlatGame, 'mode' | 'opponent'> & { debug?: boolean } }) {
  if (game.mode === 'practice') return <>Practice</>;
  if (game.mode === 'ten-shot') return <>{game.debug ? 'Debug ten-shot' : 'Ten-shot'}</>;
  if (!game.opponent) return <>Duel</>;
  return game.opponent.level ? <>Computer, {game.opponent.level}</> : <Name>{game.opponent.name}</Name>;
}
