import type { Player } from '../sdk/index.ts';
import { type Loaded, useLoaded } from './loading.ts';
import { returns } from './returns.ts';
import { client } from './server.ts';

/** The player's own account, which another device may change at any time. */
export const useMe = (): Loaded<Player> => useLoaded('me', (signal) => client.account.me({ signal }), returns.value);
