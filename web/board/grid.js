/**
 * @import { Layout } from "./layout.js"
 * @import { Square } from "./types.js"
 *
 * @typedef {object} Actions
 * @property {(square: Square) => void} press
 * @property {() => boolean} cancel Says whether there was anything to give up.
 */
import { EIGHT } from "./layout.js";
import { svg, UNIT } from "./svg.js";

/** @type {Record<string, [number, number]>} */
const KEY_STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-7, 0],
  End: [7, 0],
  PageUp: [0, -7],
  PageDown: [0, 7],
};

/** The squares as the keyboard and a screen reader meet them: one tab stop, walked by arrows. */
export class Grid {
  #cursor = { column: 4, row: 7 };
  #cells = EIGHT.map((row) =>
    EIGHT.map((column) => {
      const place = { x: column * UNIT + 3, y: row * UNIT + 3, width: UNIT - 6, height: UNIT - 6 };
      return svg("rect", { class: "cell", role: "gridcell", tabindex: -1, ...place });
    }),
  );
  rows = this.#cells.map((cells) => svg("g", { role: "row" }, ...cells));

  /** @param {Actions} actions */
  constructor(actions) {
    this.#cell()?.setAttribute("tabindex", "0");
    this.#each((cell, column, row) => {
      cell.addEventListener("focus", () => this.#moveCursor(column, row));
      cell.addEventListener("keydown", (event) => this.#onKey(event, cell, actions));
      // A screen reader's own click comes without a pointer.
      cell.addEventListener("click", (event) => {
        if (event.detail === 0 && cell.dataset.square) actions.press(cell.dataset.square);
      });
    });
  }

  /**
   * Labels every square.
   * @param {Layout} layout
   * @param {(square: Square) => string} describe
   * @param {Square | undefined} selected
   */
  label(layout, describe, selected) {
    this.#each((cell, column, row) => {
      const square = layout.at(column, row);
      cell.dataset.square = square ?? "";
      cell.setAttribute("aria-label", square ? describe(square) : "not played on");
      cell.setAttribute("aria-selected", String(square === selected));
    });
  }

  #cell() {
    return this.#cells[this.#cursor.row]?.[this.#cursor.column];
  }

  /** @param {(cell: SVGElement, column: number, row: number) => void} visit */
  #each(visit) {
    for (const [row, cells] of this.#cells.entries()) {
      for (const [column, cell] of cells.entries()) visit(cell, column, row);
    }
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  #moveCursor(column, row) {
    const within = (/** @type {number} */ index) => Math.max(0, Math.min(7, index));
    this.#cell()?.setAttribute("tabindex", "-1");
    this.#cursor = { column: within(column), row: within(row) };
    this.#cell()?.setAttribute("tabindex", "0");
  }

  /**
   * @param {KeyboardEvent} event
   * @param {SVGElement} cell
   * @param {Actions} actions
   */
  #onKey(event, cell, actions) {
    const step = KEY_STEPS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (step) {
      this.#moveCursor(this.#cursor.column + step[0], this.#cursor.row + step[1]);
      this.#cell()?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      if (cell.dataset.square) actions.press(cell.dataset.square);
    } else if (event.key !== "Escape" || !actions.cancel()) {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }
}
