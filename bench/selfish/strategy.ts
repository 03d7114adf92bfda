import type { World } from './world.ts';

export interface Finding {
  /** What the strategy got, in words. */
  readonly result: string;
  /** Whether that is within what the docs promise. It is absent where they promise nothing. */
  readonly isContained?: boolean;
}

export interface Strategy {
  readonly title: string;
  play(world: World): Promise<Finding>;
}
