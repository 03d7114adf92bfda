import fc from 'fast-check';

// The limits are written out here, and not imported, so that a change to the engine's limits fails a test.
export const SIZES = [6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
export const MOST_SHIPS = 10;
export const longestShip = (size) => Math.min(8, size);
export const mostSquares = ({ size, touching }) => Math.floor((size * size * (touching ? 30 : 20)) / 100);

/** Every accepted combination of the three switches. */
export const SWITCHES = [true, false].flatMap((touching) =>
  [{}, { extraShot: true }, { salvo: true }].map((on) => ({ touching, extraShot: false, salvo: false, ...on })),
);

/** Takes ships from `lengths` until they cover `squares`, and shortens the last one to fit. */
function fleetWithin(squares, lengths) {
  const fleet = [];
  let left = squares;
  for (const length of lengths) {
    if (left > 0) fleet.push(Math.min(length, left));
    left -= length;
  }
  return fleet;
}

/** At least half of these fleets cover as many squares as the rules allow. */
function anyFleet(board) {
  const [squares, max] = [mostSquares(board), longestShip(board.size)];
  const any = fc.array(fc.integer({ min: 1, max }), { minLength: 1, maxLength: MOST_SHIPS });
  const dense = fc.array(fc.integer({ min: Math.ceil(squares / MOST_SHIPS), max }), {
    minLength: MOST_SHIPS,
    maxLength: MOST_SHIPS,
  });
  return fc.oneof(any, dense).map((lengths) => fleetWithin(squares, lengths));
}

const withBothEnds = (min, usual, max) => fc.oneof(fc.constantFrom(min, usual, max), fc.integer({ min, max }));
const anyClock = fc.record({ seconds: withBothEnds(10, 90, 86_400), increment: withBothEnds(0, 2, 60) });

/** Any accepted rules with this size and these switches. */
export const anyRulesWith = ({ hasClock, ...fixed }) =>
  fc
    .record({ fleet: anyFleet(fixed), turnSeconds: withBothEnds(5, 60, 604_800), ...(hasClock && { clock: anyClock }) })
    .map((drawn) => ({ ...fixed, ...drawn, ...(hasClock && { clock: { ...drawn.clock } }) }));

export const anyRules = fc.noBias(
  fc
    .tuple(fc.constantFrom(...SIZES), fc.constantFrom(...SWITCHES), fc.boolean())
    .chain(([size, switches, hasClock]) => anyRulesWith({ size, ...switches, hasClock })),
);

export const anySeed = fc.noBias(fc.integer());
