import { byId, h } from "./dom.js";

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
