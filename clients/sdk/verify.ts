import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { audit, type Verdict } from '../../functions/engine/index.ts';
import type { FlatGame } from './types.ts';

// Web Crypto is avoided, because pages served over plain HTTP lack it. So is TextEncoder, which React Native lacks. A
// commitment's text is ASCII, so each character is one byte.
export const hash = (text: string): string =>
  bytesToHex(sha256(Uint8Array.from(text, (letter) => letter.charCodeAt(0))));

/**
 * Checks a finished game's own record against a `commitment` that you kept before your first shot. It cannot know what you
 * were told during play: `client.verify` checks that too.
 */
export function verify(game: FlatGame, commitment: string): Verdict {
  const verdict = audit(game, commitment, hash);
  if (!verdict.ok || game.commitment === commitment) return verdict;
  return {
    ok: false,
    flaw: 'commitment-mismatch',
    detail: 'The game shows another commitment than the one that was kept.',
  };
}
