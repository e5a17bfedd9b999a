/** @import { NamedMove } from "../app/words.js" */
import { ApiError } from "../app/api.js";
import { fill, h } from "../app/dom.js";
import { complain } from "../app/failures.js";
import { written } from "../app/moves.js";
import { button, VERBATIM } from "./controls.js";

/**
 * A field in which to type a move, and the place where any move's refusal is shown and said.
 * Give the board `onMove: (text) => entry.submit(text)`, and both ways of moving are one.
 */
export class MoveEntry {
  #play;
  #legal;
  #input = h("input", {
    type: "text",
    "aria-label": "Type a move",
    placeholder: "Type a move",
    enterkeyhint: "go",
    ...VERBATIM,
  });
  #refusal = h("div", { class: "refusal", role: "alert" });

  /**
   * @param {(text: string) => unknown} play Makes the move, or throws the server's refusal.
   * @param {() => NamedMove[]} legal The legal moves, to name those that may have been meant.
   */
  constructor(play, legal) {
    this.#play = play;
    this.#legal = legal;
    /** @param {SubmitEvent} event */
    const onsubmit = async (event) => {
      event.preventDefault();
      const text = this.#input.value.trim();
      if (!text) return;
      this.#input.value = "";
      if ((await this.submit(text)) || this.#input.value) return;
      this.#input.value = text;
      this.#input.select();
    };
    const row = h("div", { class: "row" }, this.#input, h("button", { type: "submit" }, "Move"));
    this.element = h("form", { class: "move-entry", onsubmit }, row, this.#refusal);
  }

  /**
   * @param {string} text
   * @returns {Promise<boolean>} Whether the move was accepted.
   */
  async submit(text) {
    this.clear();
    try {
      await this.#play(text);
      return true;
    } catch (error) {
      this.refuse(error);
      return false;
    }
  }

  /** @param {unknown} refusal The moves that it suggests are offered. */
  refuse(refusal) {
    const offers = (refusal instanceof ApiError ? refusal.candidates : []).map((id) =>
      button(written(this.#legal().find((move) => move.id === id) ?? { id }), () => {
        this.#input.value = "";
        this.focus();
        return this.submit(id);
      }),
    );
    complain(this.#refusal, refusal, offers.length > 0 && h("div", { class: "row" }, offers));
  }

  /** Takes away the last refusal. */
  clear() {
    fill(this.#refusal);
  }

  focus() {
    this.#input.focus();
  }
}
