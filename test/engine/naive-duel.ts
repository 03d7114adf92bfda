import { areTouching, cellsOf, NaiveBoard } from './naive.ts';

const iso = (time) => new Date(time).toISOString();

/** A duel between two people, as the documented rules describe it. It shares no code with the engine. */
export class NaiveDuel {
  fleets = [[], []];
  /** The shots that each seat has fired, with their results. */
  shots = [[], []];
  turns = [];
  ending;

  constructor(rules, first) {
    this.rules = rules;
    this.first = first;
    this.turn = first;
    this.boards = [new NaiveBoard(rules.size), new NaiveBoard(rules.size)];
    this.clocks = rules.clock && [rules.clock.seconds * 1000, rules.clock.seconds * 1000];
  }

  /** Returns the code of the refusal, if there is one. */
  place(seat, ship) {
    const placed = this.fleets[seat];
    const wanted = this.rules.fleet.filter((length) => length === ship.length);
    if (placed.filter(({ length }) => length === ship.length).length >= wanted.length) return 'wrong-length';
    const marks = cellsOf(ship).map(([row, col]) => this.boards[seat].at(row, col));
    if (marks.includes(undefined)) return 'off-board';
    if (marks.includes('b')) return 'overlap';
    if (!this.rules.touching && placed.some((other) => areTouching(ship, other))) return 'touching';
    this.boards[seat].addShip(ship.row, ship.col, ship.length, ship.horizontal);
    placed.push(ship);
  }

  clearFleet(seat) {
    this.fleets[seat] = [];
    this.boards[seat] = new NaiveBoard(this.rules.size);
  }

  begin(now) {
    this.turnStartedAt = now;
  }

  get deadline() {
    return this.turnStartedAt + Math.min(this.rules.turnSeconds * 1000, this.clocks?.[this.turn] ?? Infinity);
  }

  shotsDue(seat) {
    if (!this.rules.salvo) return 1;
    const afloat = this.fleets[seat].filter((ship) => !this.boards[seat].isSunk(ship));
    return Math.min(afloat.length, this.rules.size ** 2 - this.shots[seat].length);
  }

  /** Returns the code of the refusal, if there is one. */
  fire(seat, points, now) {
    if (now >= this.deadline) return 'game-over';
    if (seat !== this.turn) return 'not-your-turn';
    if (points.length !== this.shotsDue(seat)) return 'wrong-length';
    const target = this.boards[1 - seat];
    for (const [index, { row, col }] of points.entries()) {
      if (target.at(row, col) === undefined) return 'off-board';
      const isRepeated = points.slice(0, index).some((other) => other.row === row && other.col === col);
      if (isRepeated || 'xm'.includes(target.at(row, col))) return 'already-fired';
    }

    const fired = points.map((point) => this.#shoot(1 - seat, point));
    this.shots[seat].push(...fired);
    if (this.turns.at(-1)?.seat !== seat) this.turns.push({ seat, shots: [] });
    this.turns.at(-1).shots.push(...fired);
    if (this.clocks) this.clocks[seat] += this.rules.clock.increment * 1000 - (now - this.turnStartedAt);
    this.turnStartedAt = now;
    if (target.gameOver()) this.ending = { endedBy: 'sunk', winner: seat };
    else if (!this.rules.extraShot || fired[0].result === 'miss') this.turn = 1 - seat;
  }

  #shoot(owner, { row, col }) {
    if (this.boards[owner].shoot(row, col) === 0) return { row, col, result: 'miss' };
    const ship = this.fleets[owner].find((it) => cellsOf(it).some(([r, c]) => r === row && c === col));
    return this.boards[owner].isSunk(ship) ? { row, col, result: 'sunk', ship } : { row, col, result: 'hit' };
  }

  /** A copy in which `loser` has resigned or run out of time. Nobody wins before the first shot. */
  lostBy(loser, reason, now) {
    const clocks = this.clocks?.map((ms, seat) => (seat === this.turn ? ms - (now - this.turnStartedAt) : ms));
    const ending =
      this.turns.length > 0
        ? { endedBy: reason, winner: 1 - loser }
        : { endedBy: 'aborted', abortReason: reason, abortedBy: loser };
    return Object.assign(new NaiveDuel(this.rules, this.first), this, { clocks, ending });
  }

  /** The fields that are the same for everyone. `name` says what the viewer calls a seat. */
  #progress(name) {
    const { rules, ending } = this;
    const common = { mode: 'duel', ranked: false, rules, first: name(this.first) };
    if (ending) {
      const winner = ending.winner === undefined ? undefined : name(ending.winner);
      return { ...common, status: 'finished', endedBy: ending.endedBy, abortReason: ending.abortReason, winner };
    }
    const times = { deadline: iso(this.deadline), turnStartedAt: rules.clock && iso(this.turnStartedAt) };
    return { ...common, status: 'playing', turn: name(this.turn), ...times };
  }

  #attackBy(seat) {
    const { grid } = this.boards[1 - seat];
    const shots = this.shots[seat];
    if (this.ending) return { grid, shots, fleet: this.fleets[1 - seat] };
    return { grid: grid.map((row) => row.replaceAll('b', '-')), shots };
  }

  /** All that a player is shown once play has begun, apart from the commitments and the salt. */
  seenBy(seat) {
    const name = (someone) => (someone === seat ? 'you' : 'opponent');
    const both = { you: true, opponent: true };
    return {
      ...this.#progress(name),
      ...this.#attackBy(seat),
      debug: false,
      joined: both,
      ready: both,
      abortedBy: this.ending?.abortReason && name(this.ending.abortedBy),
      salvoSize: this.rules.salvo && !this.ending ? this.shotsDue(seat) : undefined,
      clocks: this.clocks && { you: this.clocks[seat], opponent: this.clocks[1 - seat] },
      sunk: this.shots[seat].flatMap(({ ship }) => ship ?? []),
      ownGrid: this.boards[seat].grid,
      ownFleet: this.fleets[seat],
      incoming: this.shots[1 - seat],
    };
  }

  seenBySpectator() {
    return { ...this.#progress((seat) => seat), clocks: this.clocks, players: [this.#attackBy(0), this.#attackBy(1)] };
  }

  historyOf(viewer) {
    return this.turns.map(({ seat, shots }) => ({ by: seat === viewer ? 'you' : 'opponent', shots }));
  }
}
