import { RULE_LIMITS } from '../../functions/engine/duel/rules.ts';
import { type DuelRules, flawIn, PRESETS, type Random, withDefaults } from '../../functions/engine/index.ts';

function accepted(partial: Partial<DuelRules>): DuelRules {
  const rules = withDefaults(partial, 'computer');
  const flaw = flawIn(rules);
  if (flaw) throw new Error(flaw);
  return rules;
}

/** The rules that give `hard` the most work: the most ships, the most different lengths, and the least room. */
export const COSTLY_RULES = {
  'Sea Battle': accepted(PRESETS.seaBattle),
  '10×10, salvo of 10': accepted({ fleet: [8, 6, 4, 3, 2, 2, 2, 1, 1, 1], salvo: true }),
  '10×10, salvo of 10, equal ships': accepted({ fleet: new Array(10).fill(3), salvo: true }),
  '10×10, salvo of 10, no touching': accepted({ fleet: [8, 3, 2, 1, 1, 1, 1, 1, 1, 1], salvo: true, touching: false }),
  '15×15, salvo of 10': accepted({ size: 15, fleet: [8, 8, 8, 7, 6, 5, 4, 3, 2, 1], salvo: true }),
  '15×15, salvo of 10, longest ships': accepted({ size: 15, fleet: [8, 8, 8, 8, 8, 7, 6, 5, 5, 4], salvo: true }),
  '15×15, salvo of 10, no touching': accepted({
    size: 15,
    fleet: [8, 8, 7, 6, 5, 4, 3, 2, 1, 1],
    salvo: true,
    touching: false,
  }),
  '15×15, extra shot': accepted({ size: 15, fleet: [8, 8, 8, 8, 8, 7, 6, 5, 5, 4], extraShot: true }),
};

/** Draws rules of any size and fleet, until some are accepted. */
export function randomRules(random: Random): DuelRules {
  const { minSize, maxSize, ships, shipLength } = RULE_LIMITS;
  for (;;) {
    const rules = withDefaults(
      {
        size: minSize + random(maxSize - minSize + 1),
        fleet: Array.from({ length: 1 + random(ships) }, () => 1 + random(shipLength)),
        touching: random(2) === 0,
        salvo: random(2) === 0,
        extraShot: random(2) === 0,
      },
      'computer',
    );
    if (!flawIn(rules)) return rules;
  }
}
