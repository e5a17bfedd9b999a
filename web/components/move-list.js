/**
 * @import { AnnotatedMove, Move } from "../app/replies.js"
 *
 * @typedef {Move & Partial<AnnotatedMove>} Entry
 */
import { fill, h } from "../app/dom.js";
import { numberOf, opensMove, written } from "../app/moves.js";
import { onPreference } from "../app/preferences.js";

/** @type {Record<string, string>} */
const GLYPH_TONES = { "!": "good", "!!": "good", "?!": "wary", "?": "bad", "??": "bad" };

/**
 * A game set as the books set it: the main line in two columns, broken by its notes.
 * It is one tab stop, for the arrow keys step through the moves.
 * @template {Entry} [Item=Entry]
 */
export class MoveList {
  element = h("div", { class: "move-list", role: "group", "aria-label": "Moves", tabindex: 0 });
  #onSelect;
  /** @type {Item[]} */
  #line = [];
  /** @type {Entry | undefined} */
  #current;
  /** @type {Map<Entry | undefined, HTMLElement>} */
  #buttons = new Map();
  #heading = "";

  /**
   * @param {AbortSignal} signal
   * @param {(entry: Item) => unknown} onSelect
   */
  constructor(signal, onSelect) {
    this.#onSelect = onSelect;
    onPreference("notation", () => this.show(this.#line, this.#current, this.#heading), signal);
    new ResizeObserver(() => this.select(this.#current)).observe(this.element);
  }

  /**
   * @param {Item[]} line
   * @param {Entry} [current]
   * @param {string} [heading] Words to go before the first move.
   */
  show(line, current, heading = "") {
    this.#line = line;
    this.#heading = heading;
    this.#buttons.clear();
    const rows = line.map((entry, index) => this.#row(entry, line[index - 1]));
    fill(this.element, heading && h("p", { class: "aside" }, heading), rows);
    this.select(current);
  }

  /**
   * Marks a move as the one on the board, and scrolls the list (never the page) to it.
   * @param {Entry} [current]
   */
  select(current) {
    this.#buttons.get(this.#current)?.removeAttribute("aria-current");
    this.#current = current;
    const [list, button] = [this.element, this.#buttons.get(current)];
    button?.setAttribute("aria-current", "step");
    if (button && list.contains(document.activeElement)) list.focus({ preventScroll: true });
    list.scrollTop = (button?.offsetTop ?? 0) - list.clientHeight / 2;
  }

  /**
   * @param {Entry} entry
   * @param {Entry | undefined} previous
   */
  #row(entry, previous) {
    const isBroken =
      !previous ||
      previous.side === entry.side ||
      entry.before ||
      previous.comment ||
      previous.variations?.length;
    return [
      entry.before && h("p", { class: "aside" }, entry.before),
      (opensMove(entry) || isBroken) && h("span", { class: "number" }, `${entry.number}.`),
      !opensMove(entry) && isBroken && h("span", { class: "gap" }, "…"),
      this.#button(entry, ""),
      entry.comment && h("p", { class: "aside" }, entry.comment),
      ...(entry.variations ?? []).map((line) => h("p", { class: "variation" }, this.#run(line))),
    ].filter(Boolean);
  }

  /**
   * A variation, run on as prose.
   * @param {Entry[]} line
   * @returns {(Node | string)[]}
   */
  #run(line) {
    return line.flatMap((entry, index) => {
      const previous = line[index - 1];
      const isNumbered =
        opensMove(entry) || !previous || previous.comment || previous.variations?.length;
      const remark = (/** @type {string | undefined} */ text) =>
        text ? [h("i", {}, text), " "] : [];
      return [
        ...remark(entry.before),
        this.#button(entry, isNumbered ? `${numberOf(entry)} ` : ""),
        " ",
        ...remark(entry.comment),
        ...(entry.variations ?? []).map((inner) => h("span", { class: "inner" }, this.#run(inner))),
      ];
    });
  }

  /**
   * @param {Entry} entry
   * @param {string} number
   */
  #button(entry, number) {
    const onclick = () => this.#onSelect(/** @type {Item} */ (entry));
    const glyph = entry.glyph && h("b", { class: GLYPH_TONES[entry.glyph] }, entry.glyph);
    const button = h(
      "button",
      { type: "button", tabindex: -1, onclick },
      number,
      written(entry),
      glyph,
    );
    this.#buttons.set(entry, button);
    return button;
  }
}
