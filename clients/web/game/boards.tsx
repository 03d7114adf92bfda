import type { Game } from '../../sdk/index.ts';
import { Roster } from './roster.tsx';
import { Sea, type SeaProps } from './sea.tsx';

interface BoardsProps extends Pick<SeaProps, 'aimed' | 'onPick'> {
  readonly game: Game;
  /** How many of each side's shots to show. Default: all. */
  readonly upTo?: number;
}

function Tally({ game, shots }: { game: Game; shots: Game['shots'] }) {
  const score = shots.reduce((sum, shot) => sum + (shot.ship?.points ?? 0), 0);
  const figures =
    game.shotsLeft === undefined
      ? { Shots: shots.length, Hits: shots.filter((shot) => shot.result !== 'miss').length }
      : { Score: score, 'Shots left': game.shotsLeft + game.shots.length - shots.length };
  return (
    <div class="card">
      <dl class="figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Roster game={game} shots={shots} />
    </div>
  );
}

/** The board fired at, beside the player's own in a duel or the score in a solo game. */
export function Boards({ game, upTo, aimed, onPick }: BoardsProps) {
  const shots = game.shots.slice(0, upTo);
  const incoming = game.incoming?.slice(0, upTo);
  const shadeWrecks = game.rules?.touching === false;
  return (
    <div class={incoming ? 'table two' : 'table'}>
      <div>
        {incoming && <h2>Enemy waters</h2>}
        <Sea
          label="Enemy waters"
          shots={shots}
          ships={game.fleet}
          aimed={aimed}
          shadeWrecks={shadeWrecks}
          onPick={onPick}
        />
        {incoming && <Roster game={game} shots={shots} />}
      </div>
      {incoming ? (
        <div>
          <h2>Your fleet</h2>
          <Sea label="Your fleet" shots={incoming} ships={game.ownFleet} shadeWrecks={shadeWrecks} />
          <Roster game={game} shots={incoming} />
        </div>
      ) : (
        <Tally game={game} shots={shots} />
      )}
    </div>
  );
}
