// Crowds, backlogs and long histories: this checkout beside an earlier release.
import { Argument, Option, program } from 'commander';
import { hardware, printTable, progress } from '../support/report.ts';
import { RELEASE, type Row } from './case.ts';
import { CASES } from './cases/index.ts';
import { PATIENT } from './rig/rig.ts';
import { DELAY_MS } from './rig/store.ts';
import { trialsOf } from './trials.ts';

program
  .name('npm run bench:crowd --')
  .addArgument(new Argument('[cases...]', 'default: all').choices(CASES.map(({ name }) => name)))
  .option('--quick', 'small sizes, to check that the benchmark works')
  .addOption(new Option('--clock <kind>', 'run every case on this clock').choices(['real', 'virtual']))
  .option('--release <commit>', 'the release to run beside this checkout', RELEASE)
  .parse();
const {
  quick = false,
  clock: forced,
  release: commit,
} = program.opts<{ quick?: boolean; release: string; clock?: 'real' | 'virtual' }>();
const chosen = CASES.filter(({ name }) => program.args.length === 0 || program.args.includes(name));

const rows: (Row & { clock: string })[] = [];
for (const each of chosen) {
  const { name } = each;
  const clock = forced ?? each.clock;
  progress(name);
  const measured = await each
    .rows(trialsOf({ ...each, clock }, commit), quick)
    .catch(({ message }: Error) => [
      { title: `${name} could not be measured (${message})`, release: '', main: '', target: '', isMet: false },
    ]);
  rows.push(...measured.map((row) => ({ ...row, clock })));
}

printTable(
  ['case', 'clock', `release ${commit}`, 'main', 'target', 'met'],
  rows.map(({ title, clock, release, main, target, isMet }) => [
    title,
    clock,
    release,
    main,
    target,
    isMet ? 'yes' : '**no**',
  ]),
);
console.log(
  `\n${hardware()}. Each DynamoDB call takes ${DELAY_MS} ms more. On the virtual clock, only waits take time.`,
);
console.log(`Both sides allow ${PATIENT.requestMs / 1000} s for a request or a sweep, except in the deletion.`);
if (quick) console.log('These are the sizes of --quick, and the targets are meant for the full ones.');
process.exit(rows.every(({ isMet }) => isMet) ? 0 : 1);
