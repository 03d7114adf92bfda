export const cellsOf = ({ row, col, length, horizontal }) =>
  Array.from({ length }, (_, step) => (horizontal ? [row, col + step] : [row + step, col]));

/** The rules on a plain array of marks, sharing no code with the engine. */
export class NaiveBoard {
  constructor(size = 10) {
    this.squares = Array.from({ length: size }, () => new Array(size).fill('-'));
  }

  at(row, col) {
    return this.squares[row]?.[col];
  }

  addShip(row, col, length, horizontal) {
    const cells = cellsOf({ row, col, length, horizontal });
    if (length < 1 || cells.some(([r, c]) => this.at(r, c) !== '-')) return false;
    for (const [r, c] of cells) this.squares[r][c] = 'b';
    return true;
  }

  shoot(row, col) {
    const mark = this.at(row, col);
    if (mark === undefined) return -1;
    if (mark === 'x' || mark === 'm') return 2;
    this.squares[row][col] = mark === 'b' ? 'x' : 'm';
    return mark === 'b' ? 1 : 0;
  }

  gameOver() {
    return !this.squares.some((row) => row.includes('b'));
  }

  foundShip(length) {
    const isRun = (row, col, down, right) =>
      this.at(row - down, col - right) !== 'b' &&
      this.at(row + down * length, col + right * length) !== 'b' &&
      cellsOf({ row, col, length, horizontal: right === 1 }).every(([r, c]) => this.at(r, c) === 'b');
    return (
      length >= 1 &&
      this.squares.some((marks, row) => marks.some((_, col) => isRun(row, col, 0, 1) || isRun(row, col, 1, 0)))
    );
  }

  isSunk(ship) {
    return cellsOf(ship).every(([row, col]) => this.at(row, col) === 'x');
  }

  get grid() {
    return this.squares.map((row) => row.join(''));
  }

  static with(ships, size?) {
    const board = new NaiveBoard(size);
    for (const { row, col, length, horizontal } of ships) {
      if (!board.addShip(row, col, length, horizontal)) throw new Error('The fleet is not legal.');
    }
    return board;
  }
}

export const areTouching = (a, b) =>
  cellsOf(a).some(([row, col]) => cellsOf(b).some(([r, c]) => Math.abs(row - r) <= 1 && Math.abs(col - c) <= 1));
