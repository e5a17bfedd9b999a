/**
 * @import { Content } from "../../app/dom.js"
 * @import { Page } from "../../app/router.js"
 * @import {  LessonContents, StepMark, StepPlace } from "../../app/replies.js"
 *
 * @typedef {object} Run Steps to be taken in turn.
 * @property {string} game
 * @property {string} rubric
 * @property {string} title
 * @property {(StepPlace & Pick<StepMark, "solved">)[]} steps
 * @property {(place: StepPlace) => void} [onStep]
 * @property {(unsolved: number) => Content} ending What is said after the last.
 */
import { api } from "../../app/api.js";
import { fill, h } from "../../app/dom.js";
import { navigate, setAddress } from "../../app/router.js";
import { capitalised, count } from "../../app/words.js";
import { button } from "../../components/controls.js";
import { icon } from "../../components/icons.js";
import { StepView } from "./step.js";
import { roman, stepAddress } from "./words.js";

/**
 * @param {Page} page
 * @param {string} game
 * @param {string} name The lesson's id or number.
 * @param {string} [step]
 */
export async function showLesson(page, game, name, step) {
  const lesson = await api("GET /courses/{game}/{lesson}", {
    path: [game, name],
    signal: page.signal,
  });
  const first = lesson.steps[Number(step) - 1] ? Number(step) : (lesson.bookmark ?? 1);
  await take(page, first - 1, {
    game: lesson.game,
    rubric: `Lesson ${roman(lesson.number)}`,
    title: lesson.title,
    steps: lesson.steps.map(({ solved }, index) => ({
      lesson: lesson.id,
      step: index + 1,
      solved,
    })),
    onStep: (place) => setAddress(stepAddress(lesson.game, place)),
    ending: (unsolved) => lessonEnding(lesson, unsolved),
  });
}

/**
 * @param {LessonContents} lesson
 * @param {number} unsolved
 */
function lessonEnding({ game, number, following }, unsolved) {
  const [href, label] = following
    ? [stepAddress(game, { lesson: following.id, step: 1 }), `Next: ${following.title}`]
    : ["/play?coach", "Play a game"];
  const summary = following?.summary ?? "That was the last lesson of the course.";
  const left = `You have ${count(unsolved, "exercise")} still to solve here, whenever you like.`;
  return [
    h("h2", {}, unsolved > 0 ? "The end of the lesson" : `Lesson ${roman(number)} is finished`),
    unsolved > 0 && h("p", {}, left),
    h("a", { class: "button primary", href }, label),
    h("p", { class: "faint small" }, summary),
  ];
}

/**
 * The exercises of one course that are due.
 * @param {Page} page
 * @param {string} game
 */
export async function showPractice(page, game) {
  const { courses } = await api("GET /courses", { signal: page.signal });
  const due = courses.find((course) => course.game === game)?.due ?? [];
  if (due.length === 0) return navigate("/learn", { replace: true });
  await take(page, 0, {
    game,
    rubric: `${count(due.length, "exercise")} due`,
    title: "Practice",
    steps: due.map((place) => ({ ...place, solved: false })),
    ending: () => [
      h("h2", {}, "That is all for today"),
      h("p", {}, "What you solved will wait longer before it comes back."),
      h("a", { class: "button primary", href: "/learn" }, "Back to the lessons"),
    ],
  });
}

/**
 * @param {Page} page
 * @param {number} first
 * @param {Run} run
 */
async function take({ root, signal, setTitle }, first, run) {
  let at = first;
  const pips = h("ol", { class: "pips", "aria-label": "Steps" });
  const ending = h("div", { class: "ending stack", tabindex: -1, hidden: true });
  const back = button([icon("previous"), "Back"], () => turnTo(at - 1), "quiet");
  const onward = button("", () => turnTo(at + 1));
  const view = new StepView(signal, () => {
    Object.assign(run.steps[at] ?? {}, { solved: true });
    paint();
    onward.focus();
  });

  function paint() {
    const isOver = at === run.steps.length;
    const mayGoOn = view.isDone || run.steps[at]?.solved !== false;
    fill(
      pips,
      run.steps.map((step, index) => pip(step, index, index === at, () => turnTo(index))),
    );
    fill(onward, mayGoOn ? "Next" : "Skip", icon("next"));
    onward.className = view.isDone ? "primary" : "quiet";
    back.disabled = at === 0;
    onward.hidden = view.element.hidden = isOver;
    ending.hidden = !isOver;
  }

  /**
   * @param {number} index
   * @param {boolean} [takesFocus]
   */
  async function turnTo(index, takesFocus = true) {
    const place = run.steps[index];
    if (place) {
      await view.open([run.game, place.lesson, place.step]);
      run.onStep?.(place);
    } else {
      view.close();
      fill(ending, run.ending(run.steps.filter(({ solved }) => solved === false).length));
    }
    at = index;
    paint();
    if (!takesFocus) return;
    scrollTo(0, 0);
    if (!place) ending.focus();
    else if (view.isDone) view.readOut(onward);
    else view.focus();
  }

  setTitle(run.title);
  const course = h("a", { href: "/learn" }, capitalised(run.game));
  const rubric = h("p", { class: "rubric" }, course, " · ", run.rubric);
  const turns = h("div", { class: "turns row apart" }, back, onward);
  fill(
    root,
    h(
      "div",
      { class: "spread lesson" },
      h("header", {}, rubric, h("h1", {}, run.title), pips),
      view.board.element,
      h("div", { class: "sheet panel stack" }, view.element, ending, turns),
    ),
  );
  await turnTo(first, false);
}

/**
 * @param {Pick<StepMark, "solved">} mark
 * @param {number} index
 * @param {boolean} isCurrent
 * @param {() => unknown} onclick
 */
function pip({ solved }, index, isCurrent, onclick) {
  const state = solved === null ? "reading" : solved ? "solved" : "unsolved";
  const label = `Step ${index + 1}, ${state}`;
  const names = { "aria-label": label, title: label, "aria-current": isCurrent && "step" };
  return h("li", {}, h("button", { type: "button", class: state, ...names, onclick }));
}
