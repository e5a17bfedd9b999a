/** @import { Content } from "../app/dom.js" */
import { h } from "../app/dom.js";
import { openDialog } from "./dialog.js";

/**
 * Opens a dialog in which a position is set up beside the picture or passage that it comes from.
 * @param {string} label What the source is.
 * @param {Content} source
 * @param {HTMLElement} editor
 */
export function openCopier(label, source, editor) {
  const about = { class: "source", role: "region", "aria-label": label, tabindex: 0 };
  const copying = h("div", { class: "copying" }, h("div", about, source), editor);
  const dialog = openDialog("Set up the position", copying);
  dialog.classList.add("diagram-copier");
  return dialog;
}
