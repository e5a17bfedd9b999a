/** @import { Men, Route, Scene, Square } from "./types.js" */

/** A man that has been taken up, and the squares that it has been through so far. */
export class Hand {
  #scene;

  /**
   * @param {Scene} scene
   * @param {Square[]} path
   */
  constructor(scene, path) {
    this.#scene = scene;
    this.path = path;
    /** The legal moves that begin this way. */
    this.routes = (scene.legal ?? []).filter((route) =>
      path.every((square, index) => route.path[index] === square),
    );
  }

  /** Where the man is now. */
  get square() {
    return this.path.at(-1) ?? "";
  }

  /** Where it may go next. */
  get targets() {
    return [...new Set(this.routes.flatMap((route) => route.path[this.path.length] ?? []))];
  }

  /**
   * The hand after going on to `square`: the next step, or the end of the only way to get there.
   * @param {Square} square
   */
  toward(square) {
    if (this.targets.includes(square)) return new Hand(this.#scene, [...this.path, square]);
    const [only, another] = this.routes.filter((route) => route.path.at(-1) === square);
    return only && !another && square !== this.square ? new Hand(this.#scene, only.path) : null;
  }

  /**
   * The men as they stand with the move made thus far.
   * @returns {Men}
   */
  get men() {
    const { [this.path[0] ?? ""]: mover, ...men } = this.#scene.men;
    for (const square of this.routes[0]?.taken?.slice(0, this.path.length - 1) ?? []) {
      delete men[square];
    }
    return mover ? { ...men, [this.square]: mover } : men;
  }
}
