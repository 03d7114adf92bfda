/** Holds the value of an option that was a CDK token at synthesis. See deployed-config.ts. */
export type OptionVariable = `OPTION_${string}`;

/** The environment variables that tell a function where its resources are. Options are in `context.config` instead. */
export type Setting =
  | `${'PLAYERS' | 'GAMES' | 'SCORES' | 'TRANSIENT' | 'LISTS'}_TABLE`
  | 'SOCKET_URL'
  | 'SOCKET_ENDPOINT'
  | 'EVENT_BUS'
  | 'METRIC_SCOPE';

export type Settings = Readonly<Record<string, string | undefined>>;

export function requiredSetting(settings: Settings, name: Setting | OptionVariable): string {
  const value = settings[name];
  if (value === undefined) throw new Error(`The environment variable ${name} is not set.`);
  return value;
}
