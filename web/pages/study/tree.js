/** @import { AnnotatedMove } from "../../app/replies.js" */

/** The moves of a record, linked both ways. No move at all stands for the start. */
export class Tree {
  /** @type {Map<AnnotatedMove | undefined, AnnotatedMove[]>} */
  #children = new Map();
  /** @type {Map<AnnotatedMove | undefined, AnnotatedMove | undefined>} */
  #parents = new Map();

  /** @param {AnnotatedMove[]} line */
  constructor(line) {
    this.#link(line, undefined);
  }

  /** @param {AnnotatedMove | undefined} move */
  before(move) {
    return this.#parents.get(move);
  }

  /**
   * The moves that may follow, the main one first.
   * @param {AnnotatedMove | undefined} move
   */
  after(move) {
    return this.#children.get(move) ?? [];
  }

  /**
   * The moves from the start to that one.
   * @param {AnnotatedMove | undefined} last
   */
  movesTo(last) {
    const moves = [];
    for (let move = last; move; move = this.before(move)) moves.push(move);
    return moves.reverse();
  }

  /**
   * At each move, 0 for the main continuation and N for variation N.
   * @param {AnnotatedMove | undefined} last
   */
  placeOf(last) {
    return this.movesTo(last).map((move) => this.after(this.before(move)).indexOf(move));
  }

  /** @param {number[]} place */
  at(place) {
    /** @type {AnnotatedMove | undefined} */
    let move;
    for (const choice of place) move = this.after(move)[choice];
    return move;
  }

  /**
   * @param {AnnotatedMove[]} line
   * @param {AnnotatedMove | undefined} from
   */
  #link(line, from) {
    for (const [index, move] of line.entries()) {
      const parent = line[index - 1] ?? from;
      this.#parents.set(move, parent);
      this.#children.set(parent, [...this.after(parent), move]);
      for (const variation of move.variations) this.#link(variation, parent);
    }
  }
}
