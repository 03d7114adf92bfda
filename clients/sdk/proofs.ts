// Keeps what a player is told during a game, to hold against the fleet that is revealed at its end.
import type { Flaw } from '../../functions/engine/index.ts';
import type { components } from './schema.ts';
import type { FlatGame } from './types.ts';
import { verify } from './verify.ts';

type Shot = components['schemas']['Shot'];

/** `localStorage` and React Native's `AsyncStorage` both fit. */
export interface ProofStorage {
  getItem(key: string): string | null | undefined | Promise<string | null | undefined>;
  setItem(key: string, value: string): unknown;
  removeItem(key: string): unknown;
}

/**
 * `whole`: the commitment was kept before the first shot, and every answer since. `partial`: some of the game was not seen
 * through this storage. `none`: nothing was kept, so the finished game was only checked against itself.
 */
export type Coverage = 'whole' | 'partial' | 'none';

export type Proof =
  | { readonly ok: true; readonly coverage: Coverage }
  | { readonly ok: false; readonly flaw: Flaw; readonly detail: string };

/** Nothing is ever replaced, so a server that tells two stories leaves both here. */
interface Told {
  readonly commitments: readonly string[];
  readonly answers: readonly string[];
  readonly wasCommittedFirst: boolean;
}

const GAMES_IN_MEMORY = 500;

export function memoryStorage(): ProofStorage {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key),
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      items.delete(key);
      items.set(key, value);
      if (items.size > GAMES_IN_MEMORY) items.delete(items.keys().next().value as string);
    },
  };
}

function answerIn({ row, col, result, ship }: Shot): string {
  const wreck = ship ? [ship.name, ship.points, ship.row, ship.col, ship.length, ship.horizontal] : [];
  return [row, col, result, ...wreck].join();
}

const union = (kept: readonly string[] = [], added: readonly string[]): string[] => [...new Set([...kept, ...added])];

export class Proofs {
  /** One change at a time, or two that overlap would each drop the other's answers. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly storage: ProofStorage,
    private readonly playerId: () => string,
  ) {}

  /** `results` are what a shot's own answer said, beside the game. A storage that fails costs coverage, and never the move. */
  keep(game: FlatGame, results: readonly Shot[] = []): Promise<unknown> {
    const isOver = game.status === 'finished';
    const commitments = game.commitment && !isOver ? [game.commitment] : [];
    const answers = [...(isOver ? [] : (game.shots ?? [])), ...results].map(answerIn);
    if (commitments.length + answers.length === 0) return Promise.resolve();
    return this.inTurn(game, async (key) => {
      const told = await this.read(key);
      const next: Told = {
        commitments: union(told?.commitments, commitments),
        answers: union(told?.answers, answers),
        wasCommittedFirst: told?.wasCommittedFirst ?? answers.length === 0,
      };
      if (JSON.stringify(next) !== JSON.stringify(told)) await this.storage.setItem(key, JSON.stringify(next));
    }).catch(() => {});
  }

  async check(game: FlatGame): Promise<Proof> {
    const told = await this.inTurn(game, (key) => this.read(key));
    for (const commitment of told?.commitments.length ? told.commitments : [game.commitment ?? '']) {
      const verdict = verify(game, commitment);
      if (!verdict.ok) return verdict;
    }
    if (!told) return { ok: true, coverage: 'none' };
    const truth = game.shots.map(answerIn);
    const [row, col, result] = told.answers.find((answer) => !truth.includes(answer))?.split(',') ?? [];
    if (row !== undefined) {
      const detail = `In play, the answer at row ${row}, col ${col} was "${result}". The finished game does not bear that out.`;
      return { ok: false, flaw: 'false-answer', detail };
    }
    return { ok: true, coverage: told.wasCommittedFirst && told.answers.length === truth.length ? 'whole' : 'partial' };
  }

  forget(game: { id: string }): Promise<unknown> {
    return this.inTurn(game, async (key) => this.storage.removeItem(key));
  }

  private async read(key: string): Promise<Told | undefined> {
    return JSON.parse((await this.storage.getItem(key)) ?? 'null') ?? undefined;
  }

  /** The key names the player too, since both sides of a duel may share a storage. */
  private inTurn<T>({ id }: { id: string }, work: (key: string) => Promise<T>): Promise<T> {
    const key = `battleship:proof:${this.playerId()}:${id}`;
    const done = this.queue.then(() => work(key));
    this.queue = done.catch(() => {});
    return done;
  }
}
