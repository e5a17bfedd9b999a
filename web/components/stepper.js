/** @typedef {"first" | "previous" | "next" | "last"} Step */
import { h, isSpokenFor } from "../app/dom.js";
import { iconButton } from "./controls.js";

/** @type {[Step | "flip", label: string, key: string][]} */
const STEPS = [
  ["first", "First position", "Home"],
  ["previous", "Previous move", "ArrowLeft"],
  ["next", "Next move", "ArrowRight"],
  ["last", "Last move", "End"],
  ["flip", "Turn the board", "f"],
];

/**
 * How far each step goes along a line, in plies.
 * @type {Record<Step, number>}
 */
export const STRIDES = { first: -Infinity, previous: -1, next: 1, last: Infinity };

/**
 * The buttons that step through a game, whose keys work anywhere on the page until `signal` aborts.
 * @param {AbortSignal} signal
 * @param {(step: Step) => unknown} onStep
 * @param {() => unknown} onFlip
 */
export function stepper(signal, onStep, onFlip) {
  const take = (/** @type {Step | "flip"} */ step) => (step === "flip" ? onFlip() : onStep(step));
  const buttons = STEPS.map(([step, label, key]) => {
    const button = iconButton(step, label, () => take(step));
    button.ariaKeyShortcuts = key;
    return button;
  });
  const about = { class: "stepper", role: "group", "aria-label": "Steps", "data-repeats": true };
  const element = h("div", about, buttons);
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const [step] = STEPS.find(([, , key]) => key === event.key) ?? [];
    if (!step || isSpokenFor(event) || !element.isConnected) return;
    event.preventDefault();
    take(step);
  };
  document.addEventListener("keydown", onKey, { signal });
  return element;
}
