import { settleScoreOrLeave } from '../boards/owed-score.ts';
import type { ShownGame } from '../contract/shown-game.ts';
import type { Operation, Seat } from '../engine/mode.ts';
import type { Point } from '../engine/squares.ts';
import type { Request } from '../platform/http/request.ts';
import type { Context } from '../platform/services.ts';
import { callOf } from './call.ts';
import { changeOnce, play } from './change.ts';
import type { GameRecord } from './record.ts';
import { announceAndShow } from './view.ts';

type MoveRequest = Request<'placeShip' | 'placeFleet' | 'startGame' | 'fire' | 'fireSalvo' | 'saveGame' | 'resign'>;

/** Stores a player's change to their game, posts any score that it earned, and tells both players. */
export async function change(
  context: Context,
  request: MoveRequest,
  edit: (record: GameRecord, seat: Seat) => GameRecord,
): Promise<ShownGame> {
  const record = await changeOnce(context, request.params.id, callOf(request), edit);
  if (record.owedSince !== undefined) await settleScoreOrLeave(context, record);
  return announceAndShow(context, record, request.caller.id, request.skipSocket);
}

export const move = (context: Context, request: MoveRequest, operation: Operation): Promise<ShownGame> =>
  change(context, request, (record, seat) => play(context, record, seat, operation));

/** A square is fired at only once, so a repeated call finds its first result in the game itself. */
export const shotAt = (game: ShownGame, { row, col }: Point): ShownGame['shots'][number] =>
  game.shots.findLast((shot) => shot.row === row && shot.col === col)!;
