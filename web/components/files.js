import { h } from "../app/dom.js";

/**
 * A button that asks for a file.
 * @param {string} label
 * @param {string} accept The endings to offer, such as `.pgn,.pdn`.
 * @param {(file: File) => unknown} onFile
 */
export function fileButton(label, accept, onFile) {
  const input = h("input", { type: "file", accept, class: "unseen" });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.value = "";
    if (file) onFile(file);
  });
  return h("label", { class: "button" }, input, label);
}

/**
 * Takes files dropped anywhere on the window, until `signal` aborts.
 * @param {AbortSignal} signal
 * @param {(file: File) => unknown} onFile
 */
export function acceptDrops(signal, onFile) {
  /** @param {DragEvent} event */
  const follow = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") for (const file of event.dataTransfer.files) onFile(file);
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, follow, { signal });
  }
}
