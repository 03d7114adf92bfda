// How a deployed function gets its options. Lambda's environment holds only 4 KB, so the stack puts the options in a file
// beside the function's code. Only the values that CloudFormation fills in at deployment come from the environment.
import type { FunctionConfig } from './config.ts';
import { type OptionVariable, requiredSetting, type Settings } from './settings.ts';

export const CONFIG_FILE = 'config.json';

/** Separates the items of a list in an environment variable. A comma would not do, because an item may contain one. */
export const LIST_SEPARATOR = '\n';

const PARSERS = {
  text: (value: string) => value,
  number: Number,
  list: (value: string) => value.split(LIST_SEPARATOR).filter(Boolean),
};

/** A value that was a CDK token at synthesis. */
export interface DeferredValue {
  /** Where the value belongs in the options, such as `['corsOrigins', '0']`. */
  readonly path: readonly string[];
  readonly variable: OptionVariable;
  readonly type: keyof typeof PARSERS;
}

export interface ConfigFile {
  /** The checked options, with null in the place of each deferred value. */
  readonly options: unknown;
  readonly deferred: readonly DeferredValue[];
}

/** Reads the options beside the module at `moduleUrl`. Synthesis has checked them, so a cold start does not. */
export function readDeployedConfig(moduleUrl: string | URL, settings: Settings): FunctionConfig {
  // Importing node:fs as an ES module would also load its streams and promises, at every cold start.
  const { readFileSync } = process.getBuiltinModule('node:fs');
  const { options, deferred }: ConfigFile = JSON.parse(readFileSync(new URL(CONFIG_FILE, moduleUrl), 'utf8'));
  for (const { path, variable, type } of deferred) {
    let parent = options as Record<string, unknown>;
    for (const key of path.slice(0, -1)) parent = parent[key] as Record<string, unknown>;
    parent[path.at(-1)!] = PARSERS[type](requiredSetting(settings, variable));
  }
  return options as FunctionConfig;
}
