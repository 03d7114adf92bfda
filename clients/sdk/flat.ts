// `battleship-backend/client`: the same SDK, with one flat type for all games. Programs written against it put any game in a
// variable that first held another, which narrow types would refuse.
import { GameClient } from './client.ts';
import type { components } from './schema.ts';

type Schemas = components['schemas'];

export * from './index.ts';
export class BattleshipClient extends GameClient<'flat'> {}
export type GameRef = string | { readonly id: string };
export type Game = Schemas['Game'];
export type GameList = Schemas['GameList'];
export type SalvoOutcome = Schemas['SalvoOutcome'];
export type Shot = Schemas['Shot'];
export type ShotOutcome = Schemas['ShotOutcome'];
