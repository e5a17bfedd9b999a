/**
 * @import { Board } from "../../board/board.js"
 * @import { Note, Remark } from "../../components/terms.js"
 * @import { Connection } from "./connection.js"
 * @import { Sitting } from "./types.js"
 * @typedef {{steps: string[], move: string}} Hint
 */
import { api } from "../../app/api.js";
import { fill, h } from "../../app/dom.js";
import { numbered } from "../../app/moves.js";
import { GRADES, shapesOf, withTerms } from "../../components/terms.js";

/** The coach's corner: what the last two moves did, and hints. */
export class Coach {
  element = h("div", { class: "coach stack", "aria-live": "polite" });
  #signal;
  #board;
  #connection;
  /** @type {{hint: Promise<Hint>, given: number, element: HTMLElement} | null} */
  #hinting = null;

  /**
   * @param {AbortSignal} signal
   * @param {Board} board
   * @param {Connection} connection
   */
  constructor(signal, board, connection) {
    this.#signal = signal;
    this.#board = board;
    this.#connection = connection;
  }

  /**
   * Speaks of the move just made, if the game is a coached one.
   * @param {Sitting | null} before
   */
  async follow(before) {
    const sitting = this.#connection.sitting;
    const move = sitting.played.at(-1);
    const isByEngine = move !== undefined && sitting.players[move.side].engine;
    const isNext = before?.played.length === sitting.played.length - 1;
    this.#hinting = null;
    // What was said of the player's move stays in view beside the engine's answer to it.
    if (!(isByEngine && isNext)) fill(this.element);
    if (!move || !sitting.conditions.coach) return;
    const said = h("p", { hidden: true });
    this.element.append(said);
    /** @type {{remarks: Remark[], note?: Note | null}} */
    const { remarks, note } = await this.#ask("/coach", { judge: !isByEngine });
    const named = remarks.flatMap(({ text, term }) => [...withTerms(text, term), " "]);
    if (note) fill(said, withTerms(note.text, note.term));
    else fill(said, h("b", {}, `${numbered(move)} `), named);
    said.className = `note ${note ? GRADES[note.grade].tone : ""}`;
    said.hidden = !note && remarks.length === 0;
    if (remarks[0] && this.#mayDrawOn(sitting)) this.#board.draw(shapesOf(remarks[0]));
  }

  /** Gives the next of three hints: the idea, the man, and the move. */
  async hint() {
    const sitting = this.#connection.sitting;
    this.#hinting ??= {
      hint: this.#ask("/hint"),
      given: 0,
      element: h("p", { class: "note good" }),
    };
    const hinting = this.#hinting;
    const { steps, move } = await hinting.hint.catch((error) => {
      this.#hinting = null;
      throw error;
    });
    if (hinting !== this.#hinting) return;
    const step = Math.min(hinting.given++, steps.length - 1);
    fill(hinting.element, withTerms(steps[step] ?? ""));
    fill(this.element, hinting.element);
    if (step > 0 && this.#mayDrawOn(sitting)) {
      const path = sitting.legal.find(({ id }) => id === move)?.path ?? [];
      this.#board.draw([{ path: step === 1 ? path.slice(0, 1) : path }]);
    }
  }

  /** @param {Sitting} sitting */
  #mayDrawOn(sitting) {
    return this.#connection.sitting.fen === sitting.fen && !sitting.conditions.blindfold;
  }

  /**
   * @param {string} route
   * @param {object} [more]
   */
  #ask(route, more) {
    const { start, played } = this.#connection.sitting;
    const line = { position: start, moves: played.map((move) => move.id) };
    return api.post(route, { ...line, ...more }, { signal: this.#signal });
  }
}
