/**
 * The controls for each kind of answer.
 *
 * @import { Men, Square } from "../../board/types.js"
 * @import { Asks, Notation, Step } from "../../app/replies.js"
 *
 * @typedef {object} Hooks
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
      return typed("Type a move", "Move", hooks.submit);
    case "square":
      return {
        ...typed("Press a square, or type it", "Answer", hooks.submit),
        point: (square) => hooks.submit(hooks.name(square)),
      };
    default:
      return severalSquares(asks, hooks);
  }
}

/**
 * @param {string[]} options
 * @param {Hooks} hooks
 */
function choices(options, { submit }) {
  const buttons = options.map((option, index) => {
    const chosen = button(curled(option), async () => {
      chosen.className = (await submit(String(index + 1))).verdict?.grade ?? "";
    });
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
 * @param {Hooks["submit"]} submit
 */
function typed(label, action, submit) {
  const input = h("input", { type: "text", "aria-label": label, placeholder: label, ...VERBATIM });
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const answer = input.value;
    if (!answer.trim()) return;
    const { verdict } = await submit(answer);
    if (input.value !== answer) return;
    if (verdict?.grade === "sound") input.value = "";
    else if (document.activeElement === input) input.select();
  };
  const send = h("button", { type: "submit" }, action);
  return { element: h("form", { class: "typed row", onsubmit }, input, send), input };
}

/**
 * A square's name is typed, or put together from a row of files and a row of ranks.
 * @param {Notation} notation
 * @param {Hooks} hooks
 */
function naming(notation, { submit }) {
  const { element, input } = typed("Type its name, or press its file and rank", "Answer", submit);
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
function severalSquares(asks, { submit, name, repaint }) {
  const { man, men, count } = asks.kind === "places" ? asks : {};
  /** @type {Set<Square>} */
  const picked = new Set();
  const changed = () => {
    input.value = [...picked].map(name).join(", ");
    repaint();
  };
  /** @type {Hooks["submit"]} */
  const check = async (answer) => {
    const step = await submit(answer);
    const strays = step.verdict?.grade === "solved" ? [] : (step.verdict?.paths.flat() ?? []);
    if (strays.filter((square) => picked.delete(square)).length > 0) changed();
    return step;
  };
  const { element, input } = typed("Press squares, or type them", "Check", check);
  input.addEventListener("input", () => {
    picked.clear();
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
