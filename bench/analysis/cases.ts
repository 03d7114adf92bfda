import { PRESETS, type Random, randomFleet, withDefaults } from '../../functions/engine/index.ts';
import { FLEETS } from '../computer/fleets.ts';
import { SIZES } from '../computer/sizes.ts';

const uniform = (preset: Parameters<typeof withDefaults>[0]) => {
  const rules = withDefaults(preset, 'friend');
  return { rules, drawFleet: (random: Random) => randomFleet(rules, random) };
};

export const CASES = {
  classic: uniform(PRESETS.classic),
  'classic, human-like fleets': { ...uniform(PRESETS.classic), drawFleet: FLEETS['human-like']! },
  'Sea Battle': uniform(PRESETS.seaBattle),
  salvo: uniform({ salvo: true }),
};

export const SIZE_CASES = {
  ...Object.fromEntries(Object.entries(SIZES).map(([name, rules]) => [name, uniform(rules)])),
  '15×15, ten ships, salvo': uniform({ size: 15, fleet: [8, 7, 6, 5, 4, 4, 3, 3, 2, 2], salvo: true }),
};
