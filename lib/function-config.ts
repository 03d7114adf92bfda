// Splits the options into the file that is deployed with a function and the environment variables that complete it.
// functions/platform/deployed-config.ts puts the two together again.
import { Fn, Token, Tokenization } from 'aws-cdk-lib';
import { type Config, STACK_ONLY, WEB_GAME_OPTIONS } from '../functions/platform/config.ts';
import { sha256 } from '../functions/platform/crypto.ts';
import { type ConfigFile, type DeferredValue, LIST_SEPARATOR } from '../functions/platform/deployed-config.ts';
import type { OptionVariable } from '../functions/platform/settings.ts';
import type { FunctionName } from './access.ts';

export interface SplitConfig {
  readonly file: ConfigFile;
  readonly environment: Readonly<Record<OptionVariable, string>>;
}

function asVariable(token: unknown): { type: DeferredValue['type']; text: string } {
  if (Array.isArray(token)) return { type: 'list', text: Fn.join(LIST_SEPARATOR, token) };
  if (typeof token === 'number') return { type: 'number', text: Tokenization.stringifyNumber(token) };
  return { type: 'text', text: String(token) };
}

/** Only these functions read these options, so no other is given them. */
const READERS: Partial<Record<string, readonly FunctionName[]>> = {
  ...Object.fromEntries(STACK_ONLY.map((option) => [option, []])),
  branding: ['web'],
  staff: ['staff'],
  trustedProxy: ['api', 'socket'],
};

const isReadBy = (reader: FunctionName, option: string): boolean =>
  reader === 'web' ? WEB_GAME_OPTIONS.some((name) => name === option) : (READERS[option]?.includes(reader) ?? true);

export function splitConfig(config: Config, reader: FunctionName): SplitConfig {
  const deferred: DeferredValue[] = [];
  const environment: Record<OptionVariable, string> = {};

  function withoutTokens(value: unknown, path: readonly string[]): unknown {
    if (Token.isUnresolved(value)) {
      // The name is a hash of the path: short, valid for any path, and unchanged when other options change.
      const variable = `OPTION_${sha256(path.join('.')).slice(0, 8)}` as const;
      const { type, text } = asVariable(value);
      deferred.push({ path, variable, type });
      environment[variable] = text;
      return null;
    }
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((item, index) => withoutTokens(item, [...path, String(index)]));
    // The keys are sorted so that equal options give the same asset hash.
    const fields = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
    return Object.fromEntries(fields.map(([key, inner]) => [key, withoutTokens(inner, [...path, key])]));
  }

  const forFunctions = Object.entries(config).filter(([option]) => isReadBy(reader, option));
  return { file: { options: withoutTokens(Object.fromEntries(forFunctions), []), deferred }, environment };
}
