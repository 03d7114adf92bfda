import type { Game, Shot, Square } from '../../sdk/index.ts';

export const rowLetter = (row: number): string => String.fromCharCode(65 + row);
export const squareName = ({ row, col }: Square): string => `${rowLetter(row)}${col + 1}`;

export function describeShot({ result, ship, ...square }: Shot): string {
  if (!ship) return `${squareName(square)}: ${result}.`;
  return `${squareName(square)}: sank ${ship.name ? `the ${ship.name}, for ${ship.points} points` : `a ship of ${ship.length}`}!`;
}

export function GameName({ game }: { game: Game }) {
  if (game.mode !== 'duel') return <>{game.mode === 'practice' ? 'Practice' : 'Ten-shot'}</>;
  if (!game.opponent) return <>Duel</>;
  if (game.opponent.level) return <>Computer, {game.opponent.level}</>;
  return (
    <>
      Duel with <bdi>{game.opponent.name}</bdi>
    </>
  );
}
