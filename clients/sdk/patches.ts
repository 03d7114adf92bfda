// The server sends a shot as a patch to the game's previous version. This file turns each patch back into a whole game.
import { diffApply, jsonPatchPathConverter } from 'just-diff-apply';
import type { FlatGame, SocketMessage } from './types.ts';

export type PatchMessage = Extract<SocketMessage, { type: 'patch' }>;

const DUELS_KEPT = 100;

/** The latest version of each duel in play that the client has seen. */
export class KnownDuels {
  /** Each game is kept as JSON, because the app may change the object that it was given. */
  private readonly duels = new Map<string, { version: number; json: string }>();

  remember(game: FlatGame): void {
    if (game.mode !== 'duel' || (this.duels.get(game.id)?.version ?? 0) >= game.version) return;
    // Deleting first moves the duel to the end of the map, so the one that is dropped is the least recently changed.
    this.duels.delete(game.id);
    if (game.status === 'playing') this.duels.set(game.id, { version: game.version, json: JSON.stringify(game) });
    if (this.duels.size > DUELS_KEPT) this.duels.delete(this.duels.keys().next().value as string);
  }

  /** Gives the game as of the patch, or a later version. It is undefined if the patch does not apply to the known version. */
  apply({ gameId, from, version, patch }: PatchMessage): FlatGame | undefined {
    const known = this.duels.get(gameId);
    if (known && known.version >= version) return JSON.parse(known.json);
    if (known?.version !== from) return undefined;
    const game: FlatGame = JSON.parse(known.json);
    // The library's types allow only its own form of path, even when it is given a converter.
    diffApply(game, patch as never, jsonPatchPathConverter);
    return game;
  }

  clear(): void {
    this.duels.clear();
  }
}
