import type { ComponentChildren } from 'preact';
import type { Shot } from '../../../functions/engine/index.ts';
import type { FlatGame } from '../../sdk/index.ts';
import { squareName, squareNames } from '../../words/squares.ts';
import { Name } from '../player-tags.tsx';
import { shownName } from '../shown-name.ts';
import { shipName } from './ship-names.ts';

/** How many characters fit beside a name on the narrowest screen. */
const LONGEST_LINE = 30;

export const SHADING = 'Shaded squares touch a wreck, so no ship is there.';

export function describeShots(shots: readonly Shot[]): string {
  const sinkings = shots.flatMap(({ ship, ...square }) =>
    ship ? `${squareName(square)} sank the ${shipName(ship.length)}${ship.points ? ` (${ship.points})` : ''}` : [],
  );
  const plain = (result: Shot['result']) => {
    const squares = squareNames(shots.filter((shot) => shot.result === result));
    return squares ? [`${squares} ${result}`] : [];
  };
  return `${[...plain('hit'), ...sinkings, ...plain('miss')].join('; ')}.`;
}

/**
 * Describes a turn in one line, for the status. If its shots would not fit, it gives counts, and the story lists the
 * shots.
 */
export function describeBriefly(shots: readonly Shot[]): string {
  const whole = describeShots(shots);
  if (whole.length <= LONGEST_LINE || shots.length === 1) return whole;
  const count = (result: Shot['result']) => shots.filter((shot) => shot.result === result).length;
  const parts = { hit: count('hit') + count('sunk'), missed: count('miss'), sank: count('sunk') };
  return `${Object.entries(parts)
    .flatMap(([verb, number]) => (number > 0 ? `${verb} ${number}` : []))
    .join(', ')}${parts.sank > 0 ? ` ship${parts.sank > 1 ? 's' : ''}` : ''}.`;
}

const NAME_MARK = '\0';

/** A sentence about a player, with their name set apart as any player's text must be. */
export function withName(name: string, sentence: (who: string) => string): ComponentChildren {
  const [before, after] = sentence(NAME_MARK).split(NAME_MARK);
  if (after === undefined) return before;
  return (
    <>
      {before}
      <Name>{name}</Name>
      {after}
    </>
  );
}

export function GameName({ game }: { game: Pick<FlatGame, 'mode' | 'opponent'> & { debug?: boolean } }) {
  if (game.mode === 'practice') return <>Practice</>;
  if (game.mode === 'ten-shot') return <>{game.debug ? 'Debug ten-shot' : 'Ten-shot'}</>;
  if (!game.opponent) return <>Duel</>;
  return <Name>{shownName(game.opponent)}</Name>;
}
