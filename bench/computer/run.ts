// Measures the computer's strength and speed. docs/reference/computer.md describes each method.
import { parseArgs } from 'node:util';
import { hardware } from '../support/report.ts';
import { printClassicStrength } from './classic.ts';
import { printStrengthBySize } from './sizes.ts';
import { printSlowestMoves } from './slowest.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string' },
    fleets: { type: 'string', multiple: true },
    shooters: { type: 'string', multiple: true },
  },
});

switch (positionals.join(' ')) {
  case '':
    printClassicStrength({ ...values, games: Number(values.games ?? 20_000) });
    break;
  case 'sizes':
    printStrengthBySize(Number(values.games ?? 2_000));
    printSlowestMoves();
    break;
  case 'slowest':
    printSlowestMoves();
    break;
  default:
    throw new Error('The argument must be "sizes" or "slowest", or be left out.');
}
console.log(`\n${hardware()}`);
