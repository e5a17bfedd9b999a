/**
 * @import { Square } from "../../board/types.js"
 * @import { Paragraph, Span } from "../../app/replies.js"
 *
 * @typedef {object} Pointer How words point at the board.
 * @property {(square: Square | null) => void} square The pointer is on a square's name, or has left.
 * @property {(span: Span) => void} move A move was pressed.
 */
import { h, unbroken } from "../../app/dom.js";
import { curled } from "../../app/words.js";
import { termLink } from "../../components/terms.js";

/** @type {WeakMap<Element, Span>} */
export const moveSpans = new WeakMap();

/**
 * A lesson's paragraphs and lists.
 * @param {Paragraph[]} prose
 * @param {Pointer} pointer
 */
export function typeset(prose, pointer) {
  /** @type {HTMLElement[]} */
  const blocks = [];
  for (const { item, spans } of prose) {
    const words = spans.map((span) => phrase(span, pointer));
    if (item && !blocks.at(-1)?.matches("ul")) blocks.push(h("ul"));
    if (item) blocks.at(-1)?.append(h("li", {}, words));
    else blocks.push(h("p", {}, words));
  }
  return blocks;
}

/**
 * @param {Span} span
 * @param {Pointer} pointer
 */
function phrase(span, pointer) {
  const { text, term, square } = span;
  if (term) return termLink(term, span.game, text);
  if (square) {
    const hover = {
      onpointerenter: () => pointer.square(square),
      onpointerleave: () => pointer.square(null),
    };
    return h("b", { class: "place", ...hover }, text);
  }
  if (span.path) {
    const attributes = { type: "button", class: "ply", title: "Show on the board" };
    const move = h("button", { ...attributes, onclick: () => pointer.move(span) }, text);
    moveSpans.set(move, span);
    return move;
  }
  return span.example ? h("b", {}, text) : unbroken(curled(text));
}
