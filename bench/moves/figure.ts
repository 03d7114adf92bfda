import { median, quantile } from '../support/stats.ts';

/** For each round of one run, our measurement and that of the thing we compare with. */
export interface Figure {
  readonly name: string;
  readonly beside: string;
  readonly unit: 'ms' | 'MB' | 'moves/s';
  readonly ours: readonly number[];
  readonly theirs: readonly number[];
  /** The ratio not to exceed or, for a rate, to reach. */
  readonly target?: number;
}

const ratios = ({ ours, theirs }: Figure): number[] => ours.map((value, round) => value / theirs[round]!);
const ratioOf = (figure: Figure): number => median(ratios(figure));

function meetsTarget(figure: Figure): boolean | undefined {
  if (figure.target === undefined) return undefined;
  return figure.unit === 'moves/s' ? ratioOf(figure) >= figure.target : ratioOf(figure) <= figure.target;
}

export const HEADING = ['figure', 'ours', 'beside', 'ratio (quartiles)', 'target'];

export function toRow(figure: Figure): string[] {
  const { name, beside, unit, ours, theirs, target } = figure;
  const amount = (values: readonly number[]) => `${median(values).toFixed(median(values) < 20 ? 2 : 0)} ${unit}`;
  const spread = [0.25, 0.75].map((fraction) => quantile(ratios(figure), fraction).toFixed(2)).join('–');
  const verdict =
    target === undefined
      ? 'none'
      : `${unit === 'moves/s' ? '≥' : '≤'} ${target}×, ${meetsTarget(figure) ? 'met' : '**missed**'}`;
  return [name, amount(ours), `${beside}: ${amount(theirs)}`, `${ratioOf(figure).toFixed(2)}× (${spread})`, verdict];
}
