/**
 * One puzzle or exercise after another. The address says which are wanted.
 *
 * @import { Page } from "../../app/router.js"
 * @import { Next } from "../../app/replies.js"
 * @import { Attempt as StepAttempt } from "../learn/attempts.js"
 * @import { Attempt } from "./puzzle.js"
 *
 * @typedef {object} Place
 * @property {string} day It is begun afresh on another.
 * @property {string[]} passed
 * @property {Omit<Next, "puzzle">} [current]
 * @property {Attempt} [attempt]
 * @property {Record<string, StepAttempt>} steps
 */
import { announce, notify } from "../../app/announcer.js";
import { api, isOfKind } from "../../app/api.js";
import { fill, h } from "../../app/dom.js";
import { keptPlace } from "../../app/place.js";
import { capitalised, count } from "../../app/words.js";
import { button } from "../../components/controls.js";
import { icon } from "../../components/icons.js";
import { StepView } from "../learn/step.js";
import { PuzzlePane } from "./puzzle.js";
import { spread } from "./spread.js";

/** @param {Page} page */
export async function showSitting({ root, query, signal }) {
  const day = new Date().toDateString();
  /** @returns {Place} */
  const fresh = () => ({ day, passed: [], steps: {}, current: undefined, attempt: undefined });
  const place = keptPlace(signal, `solving ${query}`, fresh());
  if (place.day !== day || !place.current?.key) Object.assign(place, fresh());

  const heading = h("h1");
  const onward = button("", goOn);
  const remover = button("Remove it", remove, "quiet");
  const ending = h("div", { class: "ending stack", tabindex: -1, hidden: true });
  let wasTyping = false;
  const step = new StepView(signal, place.steps, (isSolved) => {
    paint();
    if (isSolved) onward.focus();
  });
  const puzzle = new PuzzlePane(signal, ({ about }) => {
    remover.hidden = !about?.removable;
    paint();
    if (about) onward.focus({ preventScroll: true });
  });
  puzzle.element.addEventListener("submit", () => {
    wasTyping = true;
  });
  puzzle.board.element.addEventListener("focusin", () => {
    wasTyping = false;
  });

  function paint() {
    const { key, exercise } = place.current ?? {};
    const isDone = exercise ? step.isDone : puzzle.isOver;
    heading.textContent = headingOf(place, query);
    fill(onward, isDone ? "Next" : "Skip", icon("next"));
    onward.className = isDone ? "primary" : "quiet";
    onward.hidden = !key;
    ending.hidden = Boolean(key);
    step.element.hidden = step.helps.hidden = !exercise;
    const [shown, other] = exercise ? [step, puzzle] : [puzzle, step];
    other.board.element.replaceWith(shown.board.element);
    puzzle.element.hidden = !key || Boolean(exercise);
    if (puzzle.element.hidden) puzzle.helps.hidden = true;
  }

  /** @param {Next["puzzle"]} [begun] */
  async function show(begun) {
    const { exercise } = place.current ?? {};
    remover.hidden = true;
    if (exercise) await step.open([exercise.course, exercise.lesson, exercise.step]);
    else step.close();
    if (place.attempt) await puzzle.open(place.attempt, begun);
    else puzzle.close();
    paint();
  }

  async function turn() {
    const passed = [...place.passed, place.current?.key ?? []].flat();
    const body = { ...choiceIn(query), passed };
    const { puzzle: begun, ...current } = await api("POST /practice/next", { body, signal });
    if (place.current?.new_left && !current.new_left) {
      notify("That is today’s practice done. Go on if you like.");
    }
    Object.assign(place, {
      passed,
      current,
      attempt: begun ? { id: begun.id, last: {} } : undefined,
    });
    await show(begun);
  }

  async function goOn() {
    await turn();
    if (place.current?.exercise) step.focus();
    else if (!place.attempt) ending.focus();
    else puzzle.focus(wasTyping);
    if (puzzle.isTyping) announce(puzzle.question);
  }

  async function remove() {
    await api("DELETE /puzzles/{id}", { path: [place.attempt?.id ?? ""], signal });
    await goOn();
  }

  fill(
    ending,
    h("h2", {}, "That is all of them"),
    h("a", { class: "button primary", href: "/practice" }, "Back to Practice"),
  );
  await (place.current ? show() : turn()).catch((error) => {
    // The puzzle that was left open may have been removed since.
    if (!(place.current && isOfKind(error, "missing"))) throw error;
    return turn();
  });
  const board = (place.current?.exercise ? step : puzzle).board.element;
  const helps = h("div", { class: "row" }, step.helps, puzzle.helps, remover);
  fill(root, spread(heading, board, [step.element, puzzle.element, ending], [helps, onward]));
}

/** @param {URLSearchParams} query */
function choiceIn(query) {
  const [game, theme, from, only] = ["game", "theme", "from", "only"].map((name) =>
    query.get(name),
  );
  return {
    game,
    theme,
    from,
    only,
    mine: query.has("mine"),
    rating: Number(query.get("rating")) || null,
  };
}

/**
 * @param {Place} place
 * @param {URLSearchParams} query
 */
function headingOf({ current, passed }, query) {
  const { key, exercise, due = 0, new_left = 0 } = current ?? {};
  const { theme, from, only, mine, rating } = choiceIn(query);
  const own = mine ? "Your own games" : only ? "Your mistakes" : null;
  const subject = from ?? theme?.replaceAll("-", " ") ?? own;
  if (!key) return capitalised(subject ?? "Puzzles");
  if (due > 0) return exercise ? `${due} due: ${exercise.title}` : `${due} due`;
  if (subject || rating || new_left === 0)
    return `${capitalised(subject ?? "Puzzles")}, no. ${passed.length + 1}`;
  return `${count(new_left, "new puzzle")} to go`;
}
