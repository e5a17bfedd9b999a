import { h } from "../app/dom.js";

/**
 * A button that asks for a file.
 * @param {string} label
 * @param {string} accept The endings to offer, such as `.pgn,.pdn`.
 * @param {(file: File) => unknown} onFile
 */
export function fileButton(label, accept, onFile) {
  return chooser(label, { accept }, (files) => files.map((file) => onFile(file)));
}

/**
 * A button that asks for a folder, and gives all the files in it.
 * @param {string} label
 * @param {(files: File[]) => unknown} onFiles
 */
export function folderButton(label, onFiles) {
  return chooser(label, { webkitdirectory: true }, onFiles);
}

/**
 * @param {string} label
 * @param {Record<string, string | boolean>} attributes
 * @param {(files: File[]) => unknown} onFiles
 */
function chooser(label, attributes, onFiles) {
  const input = h("input", { type: "file", class: "unseen", ...attributes });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) onFiles(files);
  });
  return h("label", { class: "button" }, input, label);
}

/**
 * Takes files dropped anywhere on the window, until `signal` aborts.
 * @param {AbortSignal} signal
 * @param {(file: File) => unknown} onFile
 */
export function acceptDrops(signal, onFile) {
  watchDrops(signal, ({ files }) => [...files].map((file) => onFile(file)));
}

/**
 * The same, with all that is dropped at once.
 * @param {AbortSignal} signal
 * @param {(dropped: DataTransfer) => unknown} onDrop It is emptied once this awaits anything.
 */
export function watchDrops(signal, onDrop) {
  /** @param {DragEvent} event */
  const follow = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") onDrop(event.dataTransfer);
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, follow, { signal });
  }
}
