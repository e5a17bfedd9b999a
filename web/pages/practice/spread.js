/** @import { Content } from "../../app/dom.js" */
import { h } from "../../app/dom.js";

/**
 * A board with its words beside it, set out as a lesson is.
 * @param {Content} heading What stands under the link back to Practice.
 * @param {HTMLElement} board
 * @param {Content} words
 * @param {Content} buttons
 */
export function spread(heading, board, words, buttons) {
  const back = h("p", { class: "rubric" }, h("a", { href: "/practice" }, "Practice"));
  const turns = h("div", { class: "turns row apart" }, buttons);
  return h(
    "div",
    { class: "spread fitted lesson" },
    h("header", {}, back, heading),
    board,
    h("div", { class: "sheet panel stack" }, words, turns),
  );
}
