/**
 * A picture of a diagram, pasted or dropped.
 *
 * @import { SeenBoard } from "../../app/replies.js"
 */
import { fill, h } from "../../app/dom.js";
import { apiJob } from "../../app/jobs.js";
import { count } from "../../app/words.js";
import { pictured } from "../../board/pictured.js";
import { choice } from "../../components/controls.js";
import { openCopier } from "../../components/copier.js";
import { setupEditor } from "../../components/setup.js";

/**
 * Has a picture read, and shows its men beside it, for the user to check and to say whose move it is.
 * @param {Blob} file
 * @param {AbortSignal} signal
 * @param {(fen: string) => Promise<void>} study
 */
export async function copyPicture(file, signal, study) {
  const asked = { body: file, signal };
  const { boards } = await apiJob("Reading the picture", "POST /position/picture", asked);
  const [src, place] = [URL.createObjectURL(file), h("div")];
  const verdict = h("p", { role: "status" });
  const close = () => dialog.close();
  /** @param {SeenBoard | undefined} board */
  const edit = (board) => {
    if (!board) return;
    const unsure = board.doubts.length;
    verdict.className = `note ${unsure > 0 ? "wary" : "good"}`;
    verdict.textContent =
      unsure > 0
        ? `Check the ${count(unsure, "marked square")}, and say whose move it is.`
        : "Every square is clear. Say whose move it is.";
    fill(
      place,
      setupEditor(signal, board, ({ fen }) => study(fen).then(close), close),
    );
  };
  const numbers = Object.fromEntries(boards.map((_, index) => [index, String(index + 1)]));
  const source = [
    verdict,
    boards.length > 1 && choice("Board", numbers, "0", (index) => edit(boards[Number(index)])),
    pictured(h("img", { src, alt: "The picture" }), boards),
  ];
  edit(boards[0]);
  const dialog = openCopier("The picture", h("div", { class: "stack" }, source), place);
  dialog.addEventListener("close", () => URL.revokeObjectURL(src));
}
