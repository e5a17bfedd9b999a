/** @import { Page } from "../../app/router.js" */
import { fill, h } from "../../app/dom.js";

/** @param {Page} page */
export function open({ root }) {
  fill(root, h("h1", { class: "title" }, "Study"));
}
