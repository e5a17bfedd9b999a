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
 * Asks which of some things to do, of which the last is the one recommended.
 * @param {string} question
 * @param {string[]} deeds The label of each one's button.
 * @returns {Promise<string>} The label chosen, or nothing for none.
 */
export function chosen(question, ...deeds) {
  const buttons = deeds.map((deed) =>
    button(deed, () => dialog.close(deed), deed === deeds.at(-1) ? "primary" : undefined),
  );
  const dialog = openDialog(
    question,
    h(
      "div",
      { class: "row" },
      button("Cancel", () => dialog.close()),
      buttons,
    ),
  );
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue)),
  );
}

/**
 * Asks before something that cannot be undone.
 * @param {string} question
 * @param {string} deed The label of the button that does it.
 */
export async function confirmed(question, deed) {
  return (await chosen(question, deed)) === deed;
}
