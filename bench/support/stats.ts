export function quantile(values: readonly number[], fraction: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(fraction * sorted.length))] ?? Number.NaN;
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);
export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Half the width of the mean's 95% confidence interval. */
export function margin(values: readonly number[]): number {
  const centre = mean(values);
  return 1.96 * Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Runs each contender in every round, starting with a different one each time, so that drift favours none. */
export async function interleave<T>(rounds: number, contenders: readonly (() => Promise<T>)[]): Promise<T[][]> {
  const results = contenders.map((): T[] => []);
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < contenders.length; turn++) {
      const index = (round + turn) % contenders.length;
      results[index]!.push(await contenders[index]!());
    }
  }
  return results;
}

/** Spearman's: the correlation of the values' ranks, where equal values share the mean of theirs. */
export function rankCorrelation(xs: readonly number[], ys: readonly number[]): number {
  function centredRanks(values: readonly number[]): number[] {
    const sorted = [...values].sort((a, b) => a - b);
    return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value) - (values.length - 1)) / 2);
  }
  const dot = (a: number[], b: number[]) => a.reduce((sum, value, at) => sum + value * b[at]!, 0);
  const [x, y] = [centredRanks(xs), centredRanks(ys)];
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}
