/**
 * @import { Scene } from "../../app/replies.js"
 * @import { Board } from "../../board/board.js"
 * @import { Study } from "./study.js"
 */
import { api } from "../../app/api.js";
import { fill, h } from "../../app/dom.js";
import { shapesOf, withTerms } from "../../components/terms.js";

/** The terms that apply to the last move and the position, drawn as they are ticked. */
export class TermsAid {
  element = h("div", { class: "stack" });
  #study;
  #board;
  /** @type {{position: Scene, signal: AbortSignal} | undefined} */
  #following;

  /**
   * @param {Study} study
   * @param {Board} board
   */
  constructor(study, board) {
    this.#study = study;
    this.#board = board;
  }

  /**
   * @param {Scene} position
   * @param {AbortSignal} signal
   */
  follow(position, signal) {
    this.#following = { position, signal };
    return this.#explain();
  }

  /** @param {string} square */
  touch(square) {
    return this.#following?.position.men[square] && this.#explain(square);
  }

  /** @param {string} [square] That of a man whose command of the board is to be shown. */
  async #explain(square) {
    const signal = this.#following?.signal;
    const body = { ...this.#study.line, square };
    const { terms, opening } = await api("POST /explain", { body, signal });
    const drawn = new Set(terms.filter(({ squares }) => squares.length > 0).slice(0, 1));
    const draw = () => this.#board.draw([...drawn].flatMap(shapesOf));
    const items = terms.map((remark) => {
      const onchange = () => {
        if (!drawn.delete(remark)) drawn.add(remark);
        draw();
      };
      const state = { checked: drawn.has(remark), disabled: remark.squares.length === 0, onchange };
      const box = h("input", { type: "checkbox", "aria-label": `Draw: ${remark.text}`, ...state });
      return h(
        "li",
        {},
        h(
          "label",
          { class: "toggle" },
          box,
          h("span", {}, withTerms(remark.text, this.#study.view.game, remark.term)),
        ),
      );
    });
    fill(
      this.element,
      opening &&
        h("h2", {}, opening.name, " ", opening.eco && h("span", { class: "badge" }, opening.eco)),
      h("ul", { class: "remarks" }, items),
      h("p", { class: "faint small" }, "Point at a man to see the squares that he commands."),
    );
    draw();
  }
}
