/** @typedef {"first" | "previous" | "next" | "last" | "flip"} Step */
import { h, isSpokenFor } from "../app/dom.js";
import { iconButton } from "./controls.js";

/** @type {[Step, label: string, key: string][]} */
const STEPS = [
  ["first", "First position", "Home"],
  ["previous", "Previous move", "ArrowLeft"],
  ["next", "Next move", "ArrowRight"],
  ["last", "Last move", "End"],
  ["flip", "Turn the board", "f"],
];

/**
 * The buttons that step through a game, whose keys work anywhere on the page until `signal` aborts.
 * @param {AbortSignal} signal
 * @param {Record<Step, () => unknown>} actions
 */
export function stepper(signal, actions) {
  const buttons = STEPS.map(([step, label, key]) => {
    const button = iconButton(step, label, actions[step]);
    button.ariaKeyShortcuts = key;
    return button;
  });
  const element = h("div", { class: "stepper", role: "group", "aria-label": "Steps" }, buttons);
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const [step] = STEPS.find(([, , key]) => key === event.key) ?? [];
    if (!step || isSpokenFor(event) || !element.isConnected) return;
    event.preventDefault();
    actions[step]();
  };
  document.addEventListener("keydown", onKey, { signal });
  return element;
}
