/**
 * @import { Step } from "../components/stepper.js"
 * @import { BookGame } from "../app/replies.js"
 */
import { STRIDES } from "../components/stepper.js";
import { endOfLine, itemOf, lineTo } from "./nodes.js";

/** The reader's place in a book's games. */
export class Bookmark {
  game = 0;
  node = 0;
  /** The line last chosen, which stepping forward keeps to. */
  line = [0];
  #games;

  /** @param {BookGame[]} games */
  constructor(games) {
    this.#games = games;
  }

  /**
   * @param {number} game
   * @param {number} node
   */
  moveTo(game, node) {
    const played = itemOf(this.#games, game);
    const keepsLine = game === this.game && node !== 0 && this.line.includes(node);
    if (!keepsLine) this.line = lineTo(played, endOfLine(played, node));
    this.game = game;
    this.node = node;
  }

  /**
   * The node that a step leads to, unless it leads off the line.
   * @param {Step} step
   */
  after(step) {
    const ply = this.line.indexOf(this.node);
    const stride = Math.max(-ply, Math.min(STRIDES[step], this.line.length - 1 - ply));
    return stride === 0 ? undefined : this.line[ply + stride];
  }
}
