/**
 * @import { Sitting } from "../../app/replies.js"
 * @import { Board } from "../../board/board.js"
 * @import { MoveEntry } from "../../components/move-entry.js"
 */
import { ApiError } from "../../app/api.js";

/** A move made or typed while the engine thinks, to be tried once it has replied. */
export class Plan {
  /** @type {{path: string[], text?: string}} */
  #move = { path: [] };
  #board;
  #entry;

  /**
   * @param {Board} board
   * @param {MoveEntry} entry
   */
  constructor(board, entry) {
    this.#board = board;
    this.#entry = entry;
  }

  get isDrawn() {
    return this.#move.path.length > 0;
  }

  /** What the player is told of a move that has no arrow. */
  get reminder() {
    return this.#move.text ? `Then you play ${this.#move.text}.` : "";
  }

  /** @param {{path?: string[], text?: string}} move With neither, the plan is given up. */
  set({ path = [], text }) {
    if (this.isDrawn || path.length > 0) this.#board.draw([{ path, tone: "wary" }]);
    this.#move = { path, text };
  }

  /** @param {Sitting} sitting It is the player's turn, and the board shows it. */
  carryOut({ men, turn }) {
    const { path, text } = this.#move;
    const [from, to] = path;
    this.set({});
    if (text) return this.#entry.submit(text);
    if (!from || !to) return;
    if (men[from]?.startsWith(turn)) return this.#board.carry(from, to);
    const message = "The man that you meant to move has been taken.";
    this.#entry.refuse(new ApiError({ kind: "refused", message }));
  }
}
