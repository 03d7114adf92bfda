import type { Rig, RigOptions } from './rig/rig.ts';

export const RELEASE = '6afc1fd';

export type Side = 'release' | 'main';

export interface Row {
  readonly title: string;
  readonly release: string;
  readonly main: string;
  readonly target: string;
  readonly isMet: boolean;
}

export interface Trials<Input, Result> extends RigOptions {
  /** Runs `measure` for one side, in a new process with empty tables. */
  run(side: Side, input: Input): Promise<Result>;
  /** The release's result, and then main's. */
  both(input: Input): Promise<[Result, Result]>;
}

/** `Input` and `Result` pass between processes, so they must be plain data. */
export interface Case<Input = unknown, Result = unknown> extends RigOptions {
  readonly name: string;
  /** The real time that one measurement may take, if the usual limit is too short. */
  readonly limitMs?: number | undefined;
  measure(rig: Rig, input: Input): Promise<Result>;
  /** Chooses the sizes, and judges the results. */
  rows(trials: Trials<Input, Result>, quick: boolean): Promise<Row[]>;
}

export const figure = (value: number, decimals = 0): string =>
  value.toLocaleString('en-US', { maximumFractionDigits: decimals });

/** Whether a cost stays level as the crowd grows: none is more than a quarter above the smallest crowd's. */
export const isLevel = (costs: readonly number[]): boolean => Math.max(...costs) <= 1.25 * costs[0]!;
