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
    if (game.mode !== 'duel' || this.has(game.id, game.version)) return;
    // Deleting first moves the duel to the end of the map, so the one that is dropped is the least recently changed.
    this.duels.delete(game.id);
    if (game.status === 'playing') this.duels.set(game.id, { version: game.version, json: JSON.stringify(game) });
    if (this.duels.size > DUELS_KEPT) this.duels.delete(this.duels.keys().next().value as string);
  }

  /** Whether this version of a duel, or a later one, is known. */
  has(gameId: string, version: number): boolean {
    return (this.duels.get(gameId)?.version ?? 0) >= version;
  }

  /** Gives the patched game, or undefined if the version that the patch applies to is not the known one. */
  apply({ gameId, from, patch }: PatchMessage): FlatGame | undefined {
    const known = this.duels.get(gameId);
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
