/**
 * A review's findings, put into words.
 *
 * @import { DrawnNote, ReviewedRecord } from "../../app/replies.js"
 * @import { Study } from "./study.js"
 */
import { h } from "../../app/dom.js";
import { numbered } from "../../app/moves.js";
import { capitalised, count } from "../../app/words.js";
import { button } from "../../components/controls.js";
import { GRADES, withTerms } from "../../components/terms.js";

const PLURALS = { blunder: "blunders", mistake: "mistakes", inaccuracy: "inaccuracies" };

/**
 * One note's item in the list.
 * @param {DrawnNote} note
 * @param {Study} study
 * @param {() => unknown} onChoose
 * @param {() => unknown} onRetry
 */
export function finding({ ply, grade }, study, onChoose, onRetry) {
  const move = study.view.line[ply - 1];
  const name = move ? numbered(move) : "";
  const badge = h("span", { class: `badge ${GRADES[grade].tone}` }, capitalised(grade));
  const retry = grade !== "good" && button("Try again", onRetry, "quiet");
  if (retry) retry.ariaLabel = `Try again at ${name}`;
  return h("li", {}, button([name, badge], onChoose, "quiet"), retry);
}

/**
 * What a review opens with: the moments that decided the game, and what to practise.
 * @param {ReviewedRecord} review
 * @param {Study} study
 */
export function overview(review, study) {
  const { game, line } = study.view;
  const decisive = review.notes.filter(({ ply }) => review.turning_points.includes(ply));
  const moments = decisive.map(({ ply, gist }) => {
    const move = line[ply - 1];
    const link = move && button(numbered(move), () => study.goTo(move), "quiet");
    return h("li", {}, link, ` ${gist}.`);
  });
  const remedies = review.practice.map(({ side, habit, text, term }) =>
    h("p", {}, withTerms(`${capitalised(side)} lost most by ${habit}. ${text}`, game, term)),
  );
  return h(
    "div",
    { class: "note overview" },
    moments.length > 0 && [h("b", {}, "The game turned on"), h("ol", {}, moments)],
    remedies.length > 0 && [h("b", {}, "To practise"), remedies],
    summary(review).map((counts) => h("p", { class: "faint" }, counts)),
  );
}

/**
 * Each side's faults, in a line.
 * @param {ReviewedRecord} review
 */
export function summary({ notes }) {
  return ["white", "black"].map((side) => {
    const counts = Object.entries(PLURALS).flatMap(([grade, plural]) => {
      const made = notes.filter((note) => note.side === side && note.grade === grade).length;
      return made === 0 ? [] : [count(made, grade, plural)];
    });
    return `${capitalised(side)}: ${counts.join(", ") || "no mistake found"}.`;
  });
}
