import { ApiError } from "./api.js";
import { byId, h } from "./dom.js";
import { isAbort } from "./tasks.js";

const NOTICE_MILLISECONDS = 7000;
const SAYINGS_KEPT = 4;

/**
 * Says something to a screen reader alone.
 * @param {string} text
 */
export function announce(text) {
  const voice = byId("voice");
  voice.append(h("p", {}, text));
  while (voice.children.length > SAYINGS_KEPT) voice.firstChild?.remove();
}

/**
 * Shows a notice for a few seconds, and says it.
 * @param {string} text
 * @param {"good" | "bad"} [tone]
 */
export function notify(text, tone = "good") {
  const notice = h("p", { class: `notice ${tone}` }, text);
  byId("notices").replaceChildren(notice);
  setTimeout(() => notice.remove(), NOTICE_MILLISECONDS);
}

/**
 * Tells the user of a refusal that nothing caught, so that a handler need not catch any.
 * @param {PromiseRejectionEvent} event
 */
export function reportUncaught(event) {
  if (event.reason instanceof ApiError) notify(event.reason.message, "bad");
  if (event.reason instanceof ApiError || isAbort(event.reason)) event.preventDefault();
}
