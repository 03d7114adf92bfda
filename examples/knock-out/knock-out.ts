// A knock-out that stores nothing. Each match has an idempotency key, so a second run finds the matches of the first, and
// carries on from wherever that one stopped.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Refusal, ServerApi } from './server-api.ts';

export interface KnockOut {
  /** Tells this knock-out from every other. It is part of each match's tag and key. */
  readonly name: string;
  /** 2, 4, 8 or more players, with the best seed first. */
  readonly playerIds: readonly string[];
  readonly ruleSet?: string;
  readonly pollMs?: number;
  readonly onResult?: (tag: string, winnerId: string) => void;
}

interface Match {
  readonly status: string;
  /** Both are indexes into the match's `playerIds`. */
  readonly winner?: number;
  readonly abortedBy?: number;
}

/** A player who does not turn up loses. If neither does, the better seed goes through. */
const winnerOf = ({ winner, abortedBy }: Match): number => winner ?? (abortedBy === 0 ? 1 : 0);

/** Resolves to the id of the champion. */
export async function runKnockOut(api: ServerApi, { name, playerIds, ruleSet, pollMs = 5_000, onResult }: KnockOut) {
  if (playerIds.length < 2 || !Number.isInteger(Math.log2(playerIds.length)))
    throw new Error(`A knock-out needs 2, 4, 8 or 16 players, and so on, not ${playerIds.length}.`);
  if (new Set(playerIds).size < playerIds.length) throw new Error('A player is listed twice.');

  async function playMatch(pair: string[], tag: string): Promise<string> {
    const { id } = await api<{ id: string }>('POST', '/matches', { body: { playerIds: pair, ruleSet, tag }, key: tag });
    for (;;) {
      const match = await api<Match>('GET', `/games/${id}`);
      if (match.status === 'finished') return pair[winnerOf(match)]!;
      await sleep(pollMs);
    }
  }

  async function play(pair: string[], tag: string): Promise<string> {
    pair.sort((a, b) => playerIds.indexOf(a) - playerIds.indexOf(b));
    const winner = await playMatch(pair, tag).catch((refusal: Refusal) => {
      if (!refusal.playerId) throw refusal;
      // A player who is deleted or suspended, or who has blocked their opponent, gives a walkover.
      return pair.find((id) => id !== refusal.playerId)!;
    });
    onResult?.(tag, winner);
    return winner;
  }

  let left = [...playerIds];
  while (left.length > 1) {
    // The first plays the last, and so on inwards, so that the best seeds meet latest.
    const pairs = left.slice(0, left.length / 2).map((id, at) => [id, left.at(-1 - at)!]);
    left = await Promise.all(pairs.map((pair, at) => play(pair, `${name}/last-${left.length}/${at + 1}`)));
  }
  return left[0]!;
}
