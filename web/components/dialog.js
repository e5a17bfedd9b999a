/** @import { Content } from "../app/dom.js" */
import { bringNoticesForward } from "../app/announcer.js";
import { byId, h } from "../app/dom.js";
import { button, iconButton } from "./controls.js";

/** A dialog with any of these holds work, which a stray press outside it must not throw away. */
const WORK = ".board, :is(input:not([type=radio]), textarea):not([readonly])";

/**
 * Opens a modal dialog, which is gone once it is closed or the page is left.
 * @param {string} title
 * @param {Content[]} content
 */
export function openDialog(title, ...content) {
  const dialog = h("dialog", { class: "panel", "aria-label": title });
  const closer = iconButton("close", "Close", () => dialog.close());
  dialog.append(h("div", { class: "stack" }, h("h2", {}, title), ...content), closer);
  dialog.addEventListener("close", () => {
    bringNoticesForward();
    dialog.remove();
  });
  dialog.addEventListener("pointerdown", ({ target }) => {
    if (target === dialog && !dialog.querySelector(WORK)) dialog.close();
  });
  byId("main").append(dialog);
  dialog.showModal();
  bringNoticesForward();
  return dialog;
}

/**
 * Asks which of some things to do.
 * @param {string} question
 * @param {string[]} deeds The label of each one's button.
 * @param {string} [recommended] One of them.
 * @returns {Promise<string>} The label chosen, or nothing for none.
 */
export function chosen(question, deeds, recommended) {
  const buttons = deeds.map((deed) =>
    button(deed, () => dialog.close(deed), deed === recommended ? "primary" : undefined),
  );
  const cancel = button("Cancel", () => dialog.close());
  const dialog = openDialog(question, h("div", { class: "row" }, cancel, buttons));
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
  return (await chosen(question, [deed], deed)) === deed;
}
