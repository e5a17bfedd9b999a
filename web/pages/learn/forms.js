/**
 * The controls for each kind of answer.
 *
 * @import { Men, Square } from "../../board/types.js"
 * @import { Asks, Notation, Step } from "../../app/replies.js"
 *
 * @typedef {object} Jottings What has been done towards an answer.
 * @property {string} [typed]
 * @property {Square[]} [picked]
 * @property {Record<number, string>} [grades] Of the choices that have been tried.
 *
 * @typedef {object} Hooks
 * @property {() => Jottings} jottings
 * @property {(answer: string) => Promise<Step>} submit
 * @property {(square: Square) => string} name
 * @property {() => void} repaint The form's own marks on the board have changed.
 *
 * @typedef {object} Form
 * @property {HTMLElement} element
 * @property {(square: Square) => void} [point] Takes a press on the board, in place of moving.
 * @property {() => {rings?: Square[], men?: Men}} [marks] What it adds to the board.
 */
import { announce } from "../../app/announcer.js";
import { h } from "../../app/dom.js";
import { singly } from "../../app/tasks.js";
import { curled } from "../../app/words.js";
import { EIGHT, Layout } from "../../board/layout.js";
import { manIcon } from "../../board/svg.js";
import { button, VERBATIM } from "../../components/controls.js";

/**
 * @param {Asks} asks
 * @param {Hooks} hooks
 * @returns {Form}
 */
export function formFor(asks, hooks) {
  switch (asks.kind) {
    case "nothing":
      return { element: h("div", { hidden: true }) };
    case "choice":
      return choices(asks.choices, hooks);
    case "name":
      return naming(asks.notation, hooks);
    case "move":
      return typed("Type a move", "Move", hooks);
    case "square":
      return {
        ...typed("Press a square, or type it", "Answer", hooks),
        point: singly((square) => hooks.submit(square)),
      };
    default:
      return severalSquares(asks, hooks);
  }
}

/**
 * @param {string[]} options
 * @param {Hooks} hooks
 */
function choices(options, { submit, jottings }) {
  const buttons = options.map((option, index) => {
    const chosen = button(curled(option), async () => {
      const kept = jottings();
      chosen.className = (await submit(String(index + 1))).verdict?.grade ?? "";
      kept.grades = { ...kept.grades, [index]: chosen.className };
    });
    chosen.className = jottings().grades?.[index] ?? "";
    return chosen;
  });
  return {
    element: h("div", { class: "choices", role: "group", "aria-label": "Answers" }, buttons),
  };
}

/**
 * A field for an answer, which keeps a wrong one to be mended.
 * @param {string} label
 * @param {string} action
 * @param {Hooks} hooks
 */
function typed(label, action, { submit, jottings }) {
  const input = h("input", { type: "text", "aria-label": label, placeholder: label, ...VERBATIM });
  input.value = jottings().typed ?? "";
  input.addEventListener("input", () => Object.assign(jottings(), { typed: input.value }));
  const answer = singly(async (/** @type {string} */ text) => {
    const { verdict } = await submit(text);
    if (input.value !== text) return;
    if (verdict?.grade === "sound") input.value = "";
    else if (document.activeElement === input) input.select();
  });
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    return input.value.trim() && answer(input.value);
  };
  const send = h("button", { type: "submit" }, action);
  return { element: h("form", { class: "typed row", onsubmit }, input, send), input };
}

/**
 * A square's name is typed, or put together from a row of files and a row of ranks.
 * @param {Notation} notation
 * @param {Hooks} hooks
 */
function naming(notation, hooks) {
  const { element, input } = typed("Type its name, or press its file and rank", "Answer", hooks);
  const layout = new Layout("chess", "white");
  const fileOf = (/** @type {string} */ name) => name.replace(/\d+$/, "");
  const files = EIGHT.map((column) => {
    const file = fileOf(layout.name(layout.at(column, 0) ?? "", notation));
    return button(file, () => Object.assign(input, { value: file }));
  });
  const ranks = EIGHT.map((row) =>
    button(row + 1, () => {
      if (!input.value) return input.focus();
      input.value = fileOf(input.value) + (row + 1);
      return element.requestSubmit();
    }),
  );
  const keys = h(
    "div",
    { class: "keys", role: "group", "aria-label": "Files and ranks" },
    files,
    ranks,
  );
  return { element: h("div", { class: "stack" }, element, keys) };
}

/**
 * Squares are pressed to mark and unmark them, or typed. Men to be placed appear as they are put
 * down, and the last of them sends the answer.
 * @param {Asks} asks
 * @param {Hooks} hooks
 * @returns {Form}
 */
function severalSquares(asks, hooks) {
  const { submit, name, repaint, jottings } = hooks;
  const { man, men, count } = asks.kind === "places" ? asks : {};
  const picked = new Set(jottings().picked);
  const listed = () => [...picked].map(name).join(", ");
  const changed = () => {
    Object.assign(jottings(), { picked: [...picked], typed: "" });
    input.value = listed();
    repaint();
  };
  /** @type {Hooks["submit"]} */
  const check = async (answer) => {
    // What was pressed is sent by its id, which cannot be taken for a slip in naming it.
    const step = await submit(answer === listed() ? [...picked].join(", ") : answer);
    const strays = step.verdict?.grade === "solved" ? [] : (step.verdict?.paths.flat() ?? []);
    if (strays.filter((square) => picked.delete(square)).length > 0) changed();
    return step;
  };
  const { element, input } = typed("Press squares, or type them", "Check", {
    ...hooks,
    submit: check,
  });
  input.value ||= listed();
  input.addEventListener("input", () => {
    picked.clear();
    jottings().picked = [];
    repaint();
  });
  const order = man && h("p", { class: "order" }, manIcon(man), curled(`Place ${men}.`));
  return {
    element: h("div", { class: "stack" }, order, element),
    marks: () =>
      man
        ? { men: Object.fromEntries([...picked].map((at) => [at, man])) }
        : { rings: [...picked] },
    point(square) {
      const wasPicked = picked.delete(square);
      if (!wasPicked) picked.add(square);
      announce(`${name(square)} ${wasPicked ? "unmarked" : "marked"}.`);
      changed();
      if (picked.size === count) check(input.value);
    },
  };
}
