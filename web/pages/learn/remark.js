/**
 * @import { Step } from "../../app/replies.js"
 * @import { Shape, Square } from "../../board/types.js"
 * @import { Pointer } from "./prose.js"
 */
import { h } from "../../app/dom.js";
import { typeset } from "./prose.js";

const VERDICTS = {
  solved: { tone: "good", lead: "Right. " },
  sound: { tone: "", lead: "" },
  wrong: { tone: "bad", lead: "Not yet. " },
  unclear: { tone: "wary", lead: "" },
};

/**
 * What is said and drawn of a step's verdict or its solution, if it has either.
 * @param {Step} step
 * @param {Pointer} pointer
 * @returns {{tone: string, words: HTMLElement[], shapes: Shape[]}}
 */
export function remarkOn({ verdict, solution }, pointer) {
  if (solution) {
    const later = h("p", { class: "faint small" }, "This exercise will come back for practice.");
    const words = [h("p", {}, "Try ", h("b", {}, solution.text), "."), later];
    return { tone: "", words, shapes: solution.paths.map((path) => ({ path, tone: "idea" })) };
  }
  const { grade = "unclear", text = [], paths = [] } = verdict ?? {};
  const words = typeset(text, pointer);
  words[0]?.prepend(h("strong", {}, VERDICTS[grade].lead));
  /** @type {(path: Square[], index: number) => Shape} The second arrow is the refutation. */
  const shape = (path, index) => ({
    path,
    tone: grade === "solved" ? "good" : index > 0 && path.length > 1 ? "wary" : "bad",
  });
  return { tone: VERDICTS[grade].tone, words, shapes: paths.map(shape) };
}
