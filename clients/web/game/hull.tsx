// A ship seen from above. Each is drawn with its bow to the right, in units of which 100 make one square.
import type { JSX } from 'preact';
import { memoise } from '../memoise.ts';

const UNIT = 100;

const Hull = ({ bow }: { bow: number }) => (
  <>
    <path
      class="plate"
      d={`M14 20H${bow - 56}Q${bow - 18} 24 ${bow} 50Q${bow - 18} 76 ${bow - 56} 80H14Q2 50 14 20Z`}
    />
    <path
      class="deck"
      d={`M20 28H${bow - 58}Q${bow - 28} 31 ${bow - 14} 50Q${bow - 28} 69 ${bow - 58} 72H20Q12 50 20 28Z`}
    />
  </>
);

const Turret = ({ x, facesAft }: { x: number; facesAft?: boolean }) => (
  <g transform={`translate(${x} 50) scale(${facesAft ? -1 : 1} 1)`}>
    <path class="line" d="M0-6H36M0 6H36" />
    <path class="fitting" d="M-14-14H8L16-8V8L8 14H-14Q-20 0-14-14Z" />
  </g>
);

const Bridge = ({ x, width }: { x: number; width: number }) => (
  <>
    <rect class="plate" x={x} y="33" width={width} height="34" rx="9" />
    <rect class="fitting" x={x + width - 17} y="38" width="10" height="24" rx="3" />
    {width > 40 && <ellipse class="fitting" cx={x + width / 3} cy="50" rx={width / 7} ry="8" />}
  </>
);

const patrolBoat = (bow: number) => (
  <>
    <Hull bow={bow} />
    <Bridge x={24} width={36} />
  </>
);

const destroyer = (bow: number) => (
  <>
    <Hull bow={bow} />
    <Bridge x={34} width={66} />
    <Turret x={128} />
  </>
);

const submarine = (bow: number) => (
  <>
    <path class="fitting" d={`M8 28L34 44V56L8 72ZM${bow - 80} 14h16v72h-16Z`} />
    <path
      class="plate"
      d={`M14 50Q50 26 110 26H${bow - 50}Q${bow} 28 ${bow} 50Q${bow} 72 ${bow - 50} 74H110Q50 74 14 50Z`}
    />
    <rect class="deck" x="70" y="42" width={bow - 100} height="16" rx="8" />
    <rect class="fitting" x={bow / 2} y="37" width="56" height="26" rx="13" />
  </>
);

function battleship(bow: number) {
  const [middle, pairs] = [bow / 2 - 8, Math.floor((bow - 120) / 125)];
  return (
    <>
      <Hull bow={bow} />
      {Array.from({ length: pairs }, (_, index) => (
        <g key={index}>
          <Turret x={middle - 70 - 54 * index} facesAft />
          <Turret x={middle + 70 + 54 * index} />
        </g>
      ))}
      <Bridge x={middle - 46} width={92} />
    </>
  );
}

const carrier = (bow: number) => (
  <>
    <path class="plate" d={`M8 26L60 14H${bow - 110}L${bow} 32V68L${bow - 110} 86H60L8 74Z`} />
    <path class="deck" d={`M16 32L62 22H${bow - 111}L${bow - 8} 38V62L${bow - 111} 78H62L16 68Z`} />
    <path class="line" stroke-dasharray="22 18" d={`M30 46H${bow - 24}`} />
    <rect class="fitting" x={bow * 0.55} y="60" width="76" height="22" rx="5" />
    {[90, 140, 190].map((x) => (
      <path key={x} class="fitting" d={`M${x} 56l26 10-26 10 7-10Z`} />
    ))}
  </>
);

/** By length, as in ship-names.ts. A length that is not listed is drawn as a battleship. */
const DRAWINGS: Record<number, (bow: number) => JSX.Element> = {
  1: patrolBoat,
  2: destroyer,
  3: submarine,
  5: carrier,
  7: carrier,
};

interface ShipPictureProps {
  readonly length: number;
  readonly horizontal?: boolean;
  /** The class that gives its colours, such as `afloat` or `wreck`. */
  readonly kind: string;
  /** What a screen reader says. Without it, the picture is passed over. */
  readonly label?: string;
  readonly style?: Record<string, string | number>;
}

export const ShipPicture = memoise(({ length, horizontal = true, kind, label, style }: ShipPictureProps) => {
  const long = UNIT * length;
  const viewBox = horizontal ? `0 0 ${long} ${UNIT}` : `0 0 ${UNIT} ${long}`;
  return (
    <div class={`hull ${kind}`} style={{ '--length': length, ...style }}>
      <svg viewBox={viewBox} role="img" aria-label={label} aria-hidden={!label}>
        <g transform={horizontal ? undefined : 'matrix(0 1 1 0 0 0)'}>{(DRAWINGS[length] ?? battleship)(long - 4)}</g>
      </svg>
    </div>
  );
});
