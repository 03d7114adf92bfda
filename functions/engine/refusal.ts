export type RefusalCode =
  | 'already-fired'
  | 'already-started'
  | 'fleet-incomplete'
  | 'game-over'
  | 'not-finished'
  | 'not-started'
  | 'not-your-turn'
  | 'off-board'
  | 'overlap'
  | 'touching'
  | 'wrong-length'
  | 'wrong-mode';

/** The rules' answer to an illegal operation. It is returned, never thrown. */
export class Refusal {
  constructor(
    readonly code: RefusalCode,
    readonly detail: string,
  ) {}
}

export const GAME_OVER = new Refusal('game-over', 'The game is over.');
