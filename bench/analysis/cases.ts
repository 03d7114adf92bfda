import { PRESETS, type Random, randomFleet, withDefaults } from '../../functions/engine/index.ts';
import { FLEETS } from '../computer/fleets.ts';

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
