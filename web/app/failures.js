/** How a failure is shown, wherever it comes from. */
import { notify } from "./announcer.js";
import { ApiError, whenAnswering } from "./api.js";
import { fill, h } from "./dom.js";
import { isAbort } from "./tasks.js";

/** Tells the user of every failure that nothing has caught, so that a handler need catch none. */
export function reportFailures() {
  addEventListener("unhandledrejection", (event) => {
    const { reason } = event;
    if (reason instanceof ApiError) notify(reason.message, "bad", lapseOf(reason));
    if (reason instanceof ApiError || isAbort(reason)) event.preventDefault();
    else reportBug(reason);
  });
  addEventListener("error", ({ error }) => error && reportBug(error));
}

/**
 * Shows a refusal in its own place and in view, for as long as it holds. Throws any other error on.
 * @param {HTMLElement} place It has the role of an alert.
 * @param {unknown} error
 * @param {HTMLElement | false} [offers] What may be done instead.
 */
export function complain(place, error, offers = false) {
  if (!(error instanceof ApiError)) throw error;
  const note = h("div", { class: "note bad stack" }, h("p", {}, error.message), offers);
  fill(place, note);
  note.scrollIntoView({ block: "nearest" });
  lapseOf(error)?.then(() => note.remove());
}

/**
 * When a failure will no longer be true, if that can be known.
 * @param {unknown} error
 */
export function lapseOf(error) {
  return error instanceof ApiError && error.kind === "unreachable" ? whenAnswering() : undefined;
}

/** @param {unknown} error */
function reportBug(error) {
  notify(`That could not be done, through a fault of Fireside's own: ${error}`, "bad");
}
