// The tables that the benchmark prints.
import { TABLE_NAMES } from '../../functions/platform/storage/tables.ts';
import { printTable } from '../support/report.ts';
import { unitsUsed } from './bills.ts';
import type { Measurement } from './measure.ts';
import { PRICES, type Quantities } from './prices.ts';

type Item = keyof typeof PRICES;

const ITEMS = Object.keys(PRICES) as Item[];
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
const costOf = (bill: Quantities, items: readonly Item[]) =>
  items.reduce((sum, item) => sum + (bill[item] ?? 0) * PRICES[item], 0);

/** A column for each bill. Given two, it adds what the first saves on the second. */
export function printBills(title: string, columns: readonly (readonly [name: string, bill: Quantities])[]): void {
  const bills = columns.map(([, bill]) => bill);
  const [ours, theirs] = bills.length === 2 ? bills : [];
  const dollars = (bill: Quantities, items: readonly Item[]) => `$${costOf(bill, items).toFixed(2)}`;
  const saved = (items: readonly Item[]) =>
    ours && theirs ? [`${(100 * (1 - costOf(ours, items) / costOf(theirs, items))).toFixed(1)}%`] : [];
  printTable(
    [title, ...columns.map(([name]) => name), ...(theirs ? ['saved'] : [])],
    [
      ...ITEMS.filter((item) => bills.some((bill) => bill[item])).map((item) => [
        item,
        ...bills.map((bill) => `${compact.format(bill[item] ?? 0)}: ${dollars(bill, [item])}`),
        ...saved([item]),
      ]),
      ['**total**', ...[...bills.map((bill) => dollars(bill, ITEMS)), ...saved(ITEMS)].map((cell) => `**${cell}**`)],
    ],
  );
}

type Row = readonly [name: string, totalOf: (measurement: Measurement) => number];

/** What lies behind the bill. The shots and the minutes show whether the products did play the same duels. */
export function printDuelCounts(measurements: readonly Measurement[]): void {
  function print(title: string, rows: readonly Row[]): void {
    const perDuel = ([name, totalOf]: Row) => [
      name,
      ...measurements.map((each) => (totalOf(each) / each.workload.games).toFixed(1)),
    ];
    printTable([`${title} in a mean duel`, ...measurements.map(({ rig }) => rig.product.name)], rows.map(perDuel));
  }
  print('socket use', [
    ['minutes', ({ minutes, workload }) => minutes * workload.games],
    ['sockets', ({ traffic }) => traffic.sockets],
    ['pushes', ({ traffic }) => traffic.messagesOf('game') + traffic.messagesOf('patch')],
    ['pings', ({ traffic }) => traffic.messagesOf('ping')],
    ['pongs', ({ traffic }) => traffic.messagesOf('pong')],
  ]);
  const routes = [...new Set(measurements.flatMap(({ traffic }) => [...traffic.requests.keys()]))].sort();
  print(
    'requests',
    routes.map((route) => [route, ({ traffic }) => traffic.callsTo(route)]),
  );
  print('kB out', [
    ['HTTP headers', ({ used }) => used.headerBytes / 1000],
    ['HTTP bodies', ({ used }) => used.bodyBytes / 1000],
    ['socket frames', ({ used }) => used.frameBytes / 1000],
  ]);
  const units = (['reads', 'writes'] as const).flatMap((kind) =>
    TABLE_NAMES.map((table) => `${kind} of ${table}` as const),
  );
  print(
    'DynamoDB units',
    units.map((name) => [name, (each) => unitsUsed(each, name)]),
  );
}
