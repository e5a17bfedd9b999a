/**
 * @import { Page } from "../../app/router.js"
 * @import { CourseContents, LessonHeading } from "../../app/replies.js"
 */
import { api } from "../../app/api.js";
import { fill, h } from "../../app/dom.js";
import { count } from "../../app/words.js";
import { manIcon } from "../../board/svg.js";
import { roman, stepAddress } from "./words.js";

/**
 * The table of contents of every course, or of the one named.
 * @param {Page} page
 * @param {string} [id]
 */
export async function showContents({ root, signal }, id) {
  const { courses } = await api("GET /courses", { signal });
  const named = courses.filter((course) => course.id === id);
  fill(
    root,
    h("h1", { class: "title" }, "The Lessons"),
    h(
      "p",
      { class: "lede" },
      "A little reading, and then the board is yours. Between lessons, ",
      h("a", { href: "/play?coach" }, "play with the coach"),
      ".",
    ),
    h("div", { class: "courses" }, (named.length > 0 ? named : courses).map(contents)),
  );
}

/** @param {CourseContents} course */
function contents(course) {
  const { game, lessons } = course;
  const sum = (/** @type {"solved" | "exercises"} */ field) =>
    lessons.reduce((total, lesson) => total + lesson[field], 0);
  const tally = `${sum("solved")} of ${count(sum("exercises"), "exercise")} solved`;
  const later = course.waiting > 0 && `; ${course.waiting} will come back for practice`;
  return h(
    "section",
    { class: "course panel stack" },
    h(
      "header",
      {},
      h("span", { class: "emblem" }, manIcon(game === "chess" ? "white-knight" : "black-crowned")),
      h("h2", {}, course.title),
      h("p", { class: "faint small" }, tally, later),
    ),
    h("progress", { value: sum("solved"), max: sum("exercises"), "aria-label": tally }),
    h("div", { class: "row" }, waysOn(course, sum("solved") > 0)),
    h(
      "ol",
      {},
      lessons.map((lesson) => entry(course, lesson)),
    ),
  );
}

/**
 * @param {CourseContents} course
 * @param {boolean} isBegun
 */
function waysOn({ id, game, next, due, lessons }, isBegun) {
  const number = lessons.find((lesson) => lesson.id === next?.lesson)?.number ?? 1;
  const label = isBegun
    ? `Go on with lesson ${roman(number)}`
    : `Begin ${id === game ? game : "the second course"}`;
  return [
    next
      ? h("a", { class: "button primary", href: stepAddress(id, next) }, label)
      : h("a", { class: "button primary", href: "/play?coach" }, "Finished! Play a game"),
    due.length > 0 &&
      h(
        "a",
        { class: "button", href: `/learn/${id}/practice` },
        `Practise the ${count(due.length, "exercise")} due`,
      ),
  ];
}

/**
 * @param {CourseContents} course
 * @param {LessonHeading} lesson
 */
function entry({ id: course, next }, { id, number, title, summary, solved, exercises, bookmark }) {
  const isFinished = bookmark === null;
  const score = isFinished ? "Finished" : solved > 0 && `${solved} of ${exercises}`;
  return h(
    "li",
    {},
    h(
      "a",
      {
        href: stepAddress(course, { lesson: id, step: bookmark ?? 1 }),
        "aria-current": next?.lesson === id && "step",
      },
      h("span", { class: "numeral" }, roman(number)),
      h("span", { class: "name" }, title),
      score && h("span", { class: isFinished ? "badge good" : "badge" }, score),
      h("span", { class: "summary faint small" }, summary),
    ),
  );
}
