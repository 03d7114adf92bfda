/**
 * The features of a square that the trained network takes as input, in the order of the rows of its weights.
 * "Shortest" is the shortest ship that is likely to be unseen, and "others" are the rest of the unseen ships.
 */
export const FEATURE_NAMES = [
  // The chance of a hit here relative to the likeliest square, and the chance that a ship already hit is here.
  'relativeChance',
  'woundedChance',

  // Whether the square is on the cheapest pattern of diagonals: spaced to find the shortest ship, or 3 or 2 apart.
  'shortestPatternFit',
  'othersPatternFit3',
  'othersPatternFit2',

  // How likely the shortest ship is to be here.
  'shortestChance',
  // How costly its placements through here are to cover from any other square.
  'shortestHardToCover',
  // How nearly this is the best square on those placements.
  'shortestBestSquare',
  // How much likelier it is to be here than on the four squares at the sides, at the corners, or two away.
  'shortestOverSides',
  'shortestOverCorners',
  'shortestOverTwoAway',

  // The same six features for the other unseen ships.
  'othersChance',
  'othersHardToCover',
  'othersBestSquare',
  'othersOverSides',
  'othersOverCorners',
  'othersOverTwoAway',

  // The chance that a ship already hit is on each square at the sides, summed.
  'woundedBeside',

  // The rest are the same for every square. They say what stage the game is at.
  'hasOpenHit',
  'shortestIs2',
  'shortestIs3',
  'unseenShips',
  'shortestPatternEffort',
  // The bias: it gives each unit of the network a constant term.
  'alwaysOne',
] as const;

export type Features = Record<(typeof FEATURE_NAMES)[number], number>;
