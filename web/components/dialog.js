/** @import { Content } from "../app/dom.js" */
import { byId, h } from "../app/dom.js";
import { button, iconButton } from "./controls.js";

/**
 * Opens a modal dialog, which is gone once it is closed or the page is left.
 * @param {string} title
 * @param {Content[]} content
 */
export function openDialog(title, ...content) {
  const dialog = h("dialog", { class: "panel", "aria-label": title });
  const closer = iconButton("close", "Close", () => dialog.close());
  dialog.append(h("div", { class: "stack" }, h("h2", {}, title), ...content), closer);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("pointerdown", (event) => event.target === dialog && dialog.close());
  byId("main").append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} deed The label of the button that does it.
 * @returns {Promise<boolean>}
 */
export function confirmed(question, deed) {
  const no = button("Cancel", () => dialog.close());
  const yes = button(deed, () => dialog.close("yes"), "primary");
  const dialog = openDialog(question, h("div", { class: "row" }, no, yes));
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
