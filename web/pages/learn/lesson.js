/**
 * @import { Content } from "../../app/dom.js"
 * @import { Page } from "../../app/router.js"
 * @import { Attempt } from "./attempts.js"
 * @import { LessonContents, StepMark, StepPlace } from "../../app/replies.js"
 *
 * @typedef {object} Run Steps to be taken in turn.
 * @property {string} course
 * @property {string} rubric
 * @property {string} title
 * @property {(StepPlace & Pick<StepMark, "solved"> & {title?: string})[]} steps In practice, each has
 *   the title of its lesson.
 * @property {Record<string, Attempt>} attempts
 * @property {(step: number | "end") => string} address Of a step, counted from 1.
 * @property {(unsolved: number) => Content} ending What is said after the last.
 */
import { api } from "../../app/api.js";
import { fill, h } from "../../app/dom.js";
import { keptPlace } from "../../app/place.js";
import { navigate, setAddress } from "../../app/router.js";
import { capitalised, count } from "../../app/words.js";
import { button } from "../../components/controls.js";
import { icon } from "../../components/icons.js";
import { StepView } from "./step.js";
import { roman, stepAddress } from "./words.js";

/**
 * @param {Page} page
 * @param {string} course
 * @param {string} name The lesson's id or number.
 * @param {string} [step]
 */
export async function showLesson(page, course, name, step) {
  const lesson = await api("GET /courses/{game}/{lesson}", {
    path: [course, name],
    signal: page.signal,
  });
  await take(page, indexOf(step, lesson.steps) ?? (lesson.bookmark ?? 1) - 1, {
    course: lesson.course_id,
    rubric: `Lesson ${roman(lesson.number)}`,
    title: lesson.title,
    steps: lesson.steps.map(({ solved }, index) => ({
      lesson: lesson.id,
      step: index + 1,
      solved,
    })),
    attempts: keptPlace(page.signal, `lesson ${lesson.course_id} ${lesson.id}`, {}),
    address: (step) => `/learn/${lesson.course_id}/${lesson.id}/${step}`,
    ending: (unsolved) => lessonEnding(lesson, unsolved),
  });
}

/**
 * @param {string | undefined} step As an address names it.
 * @param {unknown[]} steps
 */
function indexOf(step, steps) {
  if (step === "end") return steps.length;
  return steps[Number(step) - 1] ? Number(step) - 1 : undefined;
}

/**
 * @param {LessonContents} lesson
 * @param {number} unsolved
 */
function lessonEnding({ course_id, number, following }, unsolved) {
  const [href, label] = following
    ? [stepAddress(course_id, { lesson: following.id, step: 1 }), `Next: ${following.title}`]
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
 * The exercises of one course that are due. With a step, it goes on with those that were due before.
 * @param {Page} page
 * @param {string} course
 * @param {string} [step]
 */
export async function showPractice(page, course, step) {
  /** @type {Pick<Run, "steps" | "attempts">} */
  const kept = keptPlace(page.signal, `practice ${course}`, { steps: [], attempts: {} });
  const { courses } = await api("GET /courses", { signal: page.signal });
  const due = courses.find(({ id }) => id === course)?.due ?? [];
  if (!step || kept.steps.length === 0) {
    Object.assign(kept, { steps: due.map((place) => ({ ...place, solved: false })), attempts: {} });
  }
  if (kept.steps.length === 0) return navigate("/learn", { replace: true });
  await take(page, indexOf(step, kept.steps) ?? 0, {
    ...kept,
    course,
    rubric: `${count(kept.steps.length, "exercise")} due`,
    title: "Practice",
    address: (step) => `/learn/${course}/practice/${step}`,
    ending: (unsolved) => practiceEnding(course, unsolved),
  });
}

/**
 * @param {string} course
 * @param {number} unsolved
 */
function practiceEnding(course, unsolved) {
  const lessons = h("a", { class: "button", href: "/learn" }, "Back to the lessons");
  if (unsolved > 0) {
    const again = h(
      "a",
      { class: "button primary", href: `/learn/${course}/practice/1` },
      "Go round again",
    );
    return [
      h("h2", {}, `${count(unsolved, "exercise is", "exercises are")} still to solve`),
      again,
      lessons,
    ];
  }
  lessons.classList.add("primary");
  return [
    h("h2", {}, "That is all for today"),
    h("p", {}, "What you solved will wait longer before it comes back."),
    lessons,
  ];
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
  const heading = h("h1", {}, run.title);
  const back = button([icon("previous"), h("span", {}, "Back")], () => turnTo(at - 1), "quiet");
  const onward = button("", () => turnTo(at + 1));
  const view = new StepView(signal, run.attempts, (isSolved) => {
    if (isSolved) Object.assign(run.steps[at] ?? {}, { solved: true });
    paint();
    if (isSolved) onward.focus();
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
    onward.hidden = view.element.hidden = view.helps.hidden = isOver;
    ending.hidden = !isOver;
  }

  /** @param {number} index */
  async function show(index) {
    // After the last step, its board stays.
    const [place, onBoard] = [run.steps[index], run.steps[index] ?? run.steps.at(-1)];
    if (onBoard) await view.open([run.course, onBoard.lesson, onBoard.step]);
    if (!place) {
      view.close();
      fill(ending, run.ending(run.steps.filter(({ solved }) => solved === false).length));
    }
    heading.textContent = [run.title, place?.title].filter(Boolean).join(": ");
    at = index;
    paint();
  }

  /** @param {number} index */
  async function turnTo(index) {
    await show(index);
    setAddress(run.address(run.steps[index] ? index + 1 : "end"), { push: true });
    if (!run.steps[index]) ending.focus();
    else if (view.isDone) view.readOut(onward);
    else view.focus();
  }

  setTitle(run.title);
  const contents = h("a", { href: "/learn" }, capitalised(run.course.replace("-", " ")));
  const rubric = h("p", { class: "rubric" }, contents, " · ", run.rubric);
  const turns = h("div", { class: "turns row apart" }, back, view.helps, onward);
  fill(
    root,
    h(
      "div",
      { class: "spread fitted lesson" },
      h("header", {}, rubric, heading, pips),
      view.board.element,
      h("div", { class: "sheet panel stack" }, view.element, ending, turns),
    ),
  );
  await show(first);
  setAddress(run.address(run.steps[first] ? first + 1 : "end"));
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
