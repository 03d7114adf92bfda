import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { audit, type Verdict } from '../../functions/engine/index.ts';
import type { Game } from './types.ts';

/**
 * Checks a finished game: that no ship moved, and that every answer was true. Pass the `commitment` that you kept before
 * your first shot. The one in the finished game proves nothing, since the server could have swapped it.
 */
export function verify(game: Game, commitment: string): Verdict {
  // Not Web Crypto: React Native lacks it, and so do pages served over plain HTTP.
  const verdict = audit(game, commitment, (text) => bytesToHex(sha256(utf8ToBytes(text))));
  if (!verdict.ok || game.commitment === commitment) return verdict;
  return {
    ok: false,
    flaw: 'commitment-mismatch',
    detail: 'The game shows another commitment than the one that was kept.',
  };
}
