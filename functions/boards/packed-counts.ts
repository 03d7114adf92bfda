// The ladder has thousands of different ratings. Stored as a map, their counts would make a tally 15 KB, and reading
// one rank takes eight tallies. So large counts are compressed.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Counts } from './counts.ts';

const MOST_UNPACKED = 50;

/**
 * Packed counts are a deflated, comma-separated list. It starts with the first result, and goes on with the count of
 * that result and of each whole number after it.
 */
export type StoredCounts = Counts | Uint8Array;

export function pack(counts: Counts): StoredCounts {
  const results = Object.keys(counts).sort();
  if (results.length <= MOST_UNPACKED) return counts;
  const [first, last] = [results[0]!, results.at(-1)!];
  const run = new Array<number>(Number(last) - Number(first) + 1).fill(0);
  for (const result of results) run[Number(result) - Number(first)] = counts[result]!;
  return deflateRawSync([first, ...run].join());
}

export function unpack(stored: StoredCounts = {}): Counts {
  if (!(stored instanceof Uint8Array)) return stored;
  const [first = '', ...run] = inflateRawSync(stored).toString().split(',');
  const counts: Record<string, number> = {};
  for (const [offset, count] of run.entries())
    if (count !== '0') counts[String(Number(first) + offset).padStart(first.length, '0')] = Number(count);
  return counts;
}
