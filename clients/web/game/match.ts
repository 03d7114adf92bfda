import { type Played, type Ship, seenFrom, type Who } from '../../../functions/engine/index.ts';
import type { Game, Mode, SharedGame } from '../../sdk/index.ts';
import { shownName } from '../shown-name.ts';

/** What the boards, the story and the replay show, to a player and a spectator alike. A spectator's `you` is the host. */
export interface Match extends Played {
  readonly mode: Mode;
  readonly names: Record<Who, string>;
  /** The boards at which `you` and `opponent` fire. */
  readonly boardNames: Record<Who, string>;
  readonly targets: Record<Who, readonly Ship[] | undefined>;
}

export const matchOf = ({ mode, rules, first, shots, incoming, fleet, ownFleet, opponent }: Game): Match => ({
  mode,
  rules,
  first,
  shots,
  incoming,
  names: { you: 'You', opponent: shownName(opponent) },
  boardNames: { you: 'Enemy waters', opponent: 'Your fleet' },
  targets: { you: fleet, opponent: ownFleet },
});

export function sharedMatch(shared: SharedGame): Match {
  const [host, guest] = shared.players;
  const names = { you: shownName(host), opponent: shownName(guest) };
  return {
    ...seenFrom(shared),
    mode: shared.mode,
    names,
    boardNames: { you: `Targets of ${names.you}`, opponent: `Targets of ${names.opponent}` },
    targets: { you: host?.fleet, opponent: guest?.fleet },
  };
}

export const shotsBy = (match: Played, who: Who) => (who === 'you' ? match.shots : (match.incoming ?? []));
