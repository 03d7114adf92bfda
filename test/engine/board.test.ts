import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Board } from '../../functions/engine/index.ts';
import { NaiveBoard } from './naive.ts';

function boardWith(...ships) {
  const board = new Board();
  for (const ship of ships) expect(board.addShip(...ship)).toBe(true);
  return board;
}

describe('Board', () => {
  it('starts empty, and so is over', () => {
    expect(new Board().toString()).toBe('- - - - - - - - - - \n'.repeat(10));
    expect(new Board().gameOver()).toBe(true);
  });

  it('answers -1, 0, 1 and 2', () => {
    const board = boardWith([0, 0, 1, true]);
    expect([board.shoot(10, 0), board.shoot(0.5, 0), board.shoot(5, 5), board.shoot(0, 0), board.shoot(0, 0)]).toEqual([
      -1, -1, 0, 1, 2,
    ]);
  });

  it('is not changed through `squares`', () => {
    const board = new Board();
    board.squares[0][0] = 'b';
    expect(board.squares[0][0]).toBe('-');
  });

  it.each([
    ['a ship of 4 holds no run of 3', [[0, 0, 4, true]], 3, false],
    [
      'two ships of 2 end to end are a run of 4',
      [
        [0, 0, 2, true],
        [0, 2, 2, true],
      ],
      4,
      true,
    ],
    ['a run may end at the edge', [[7, 9, 3, false]], 3, true],
    [
      'a run does not wrap to the next row',
      [
        [0, 8, 2, true],
        [1, 0, 1, true],
      ],
      3,
      false,
    ],
    ['each square of a lone ship is a run of 1 the other way', [[4, 4, 3, true]], 1, true],
    ['no run has length 0', [], 0, false],
  ])('foundShip: %s', (_title, ships, length, found) => {
    expect(boardWith(...ships).foundShip(length)).toBe(found);
  });

  it('agrees with a 10 by 10 array on any sequence of calls', () => {
    const index = fc.integer({ min: -1, max: 10 });
    const length = fc.integer({ min: -1, max: 11 });
    const call = fc.oneof(
      fc.tuple(fc.constant('addShip'), index, index, length, fc.boolean()),
      fc.tuple(fc.constant('shoot'), index, index),
      fc.tuple(fc.constant('foundShip'), length),
      fc.tuple(fc.constant('gameOver')),
    );
    const property = fc.property(fc.array(call, { maxLength: 150, size: 'max' }), (calls) => {
      const [board, model] = [new Board(), new NaiveBoard()];
      for (const [method, ...args] of calls) expect(board[method](...args)).toBe(model[method](...args));
      expect(board.squares).toEqual(model.squares);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
