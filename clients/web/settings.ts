// The player's switches. This browser stores them, so they work offline and before sign-in. They are also kept in the player's
// data on the server, which carries them to other devices.
import { signal } from '@preact/signals';
import { isError } from '../sdk/index.ts';
import { onEachReturn } from './returns.ts';
import { client } from './server.ts';
import { ownId } from './session.ts';
import { recall, remember } from './storage.ts';

const DATA_KEY = 'web.settings';
const NAMES = ['dark', 'sound', 'vibration', 'emotes'] as const;

export type Setting = (typeof NAMES)[number];
type Settings = Partial<Record<Setting, boolean>>;

const settings = signal<Settings>({});
let syncing: Promise<void> = Promise.resolve();

export const isOn = (name: Setting): boolean =>
  settings.value[name] ?? (name !== 'dark' || matchMedia('(prefers-color-scheme: dark)').matches);

/** Where the changes that the server does not have yet are stored. */
const unsentKey = () => `unsent-settings:${ownId.peek()}`;

/** Any app can write a player's data, so only the values that are true or false are taken. */
function settingsFrom(read: (name: Setting) => unknown): Settings {
  return Object.fromEntries(NAMES.map((name) => [name, read(name)]).filter(([, value]) => typeof value === 'boolean'));
}

function followStorage(): void {
  settings.value = settingsFrom(recall);
}

function store(changes: Settings): void {
  for (const [name, value] of Object.entries(changes)) remember(name, value);
  followStorage();
}

/** The server's values replace this browser's, apart from any that the player has changed here since the last exchange. */
async function exchange(): Promise<void> {
  const key = unsentKey();
  const item = ownId.peek() ? await client.data.get(DATA_KEY) : undefined;
  if (!ownId.peek() || key !== unsentKey()) return;
  const [theirs, unsent] = [Object(item?.value), recall<Settings>(key)];
  store({ ...settingsFrom((name) => theirs[name]), ...unsent });
  if (NAMES.some((name) => settings.peek()[name] !== theirs[name]))
    await client.data.put(DATA_KEY, { ...theirs, ...settings.peek() }, { ifUnchanged: item ?? null });
  if (JSON.stringify(recall(key)) === JSON.stringify(unsent)) remember(key, undefined);
}

/** After any failure but a lost race, the changes stay stored until the player's next return. */
function sync(): void {
  syncing = syncing
    .then(exchange)
    .catch((error) => (isError(error, 'precondition-failed') ? exchange() : undefined))
    .catch(() => {});
}

export function changeSetting(name: Setting, value: boolean): void {
  store({ [name]: value });
  if (ownId.peek()) remember(unsentKey(), { ...recall<Settings>(unsentKey()), [name]: value });
  sync();
}

export function startSettings(): void {
  followStorage();
  addEventListener('storage', followStorage);
  onEachReturn(sync, ownId);
}
