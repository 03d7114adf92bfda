import { type Shot, sunkShipsIn } from './waters.ts';

export type Who = 'you' | 'opponent';

/** The parts of a player's view from which the order of play can be worked out. A solo game has only `shots`. */
export interface Played {
  readonly shots: readonly Shot[];
  readonly incoming?: readonly Shot[] | undefined;
  readonly first?: Who | undefined;
  readonly rules?:
    | {
        readonly size?: number;
        readonly fleet: readonly number[];
        readonly touching: boolean;
        readonly extraShot: boolean;
        readonly salvo: boolean;
      }
    | undefined;
}

/** One shot, one salvo, or with `extraShot` a run of hits and the miss that ends it. */
export interface PlayedTurn {
  readonly by: Who;
  readonly shots: Shot[];
}

const otherThan = (who: Who): Who => (who === 'you' ? 'opponent' : 'you');

/** The turns so far, in the order in which they were played. A game keeps each player's shots apart, and the rules give the order. */
export function history({ shots, incoming, first = 'you', rules }: Played): PlayedTurn[] {
  if (!shots) throw new TypeError('This game has no shots. For a shared game, pass seenFrom(shared).');
  if (!rules || !incoming) return shots.map((shot) => ({ by: 'you', shots: [shot] }));
  const all = { you: shots, opponent: incoming };
  const listed = { you: 0, opponent: 0 };

  function lengthOfTurn(by: Who): number {
    const rival = otherThan(by);
    if (rules?.salvo) return rules.fleet.length - sunkShipsIn(all[rival].slice(0, listed[rival])).length;
    if (!rules?.extraShot) return 1;
    const unlisted = all[by].slice(listed[by]);
    return unlisted.findIndex(({ result }) => result === 'miss') + 1 || unlisted.length;
  }

  const turns: PlayedTurn[] = [];
  for (let by = first; ; by = otherThan(by)) {
    const fired = all[by].slice(listed[by], listed[by] + lengthOfTurn(by));
    if (fired.length === 0) return turns;
    listed[by] += fired.length;
    turns.push({ by, shots: fired });
  }
}
