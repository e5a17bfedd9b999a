import { byId, h } from "./dom.js";

const NOTICE_MILLISECONDS = 7000;
const SAYINGS_KEPT = 4;
/** They are held, for they leave the page with a dialog that is taken away. */
const [MESSAGES, VOICE, NOTICES] = [byId("messages"), byId("voice"), byId("notices")];

/**
 * Says something to a screen reader alone.
 * @param {string} text
 */
export function announce(text) {
  VOICE.append(h("p", {}, text));
  while (VOICE.children.length > SAYINGS_KEPT) VOICE.firstChild?.remove();
}

/**
 * Shows a notice, and says it.
 * @param {string} text
 * @param {"good" | "wary" | "bad"} [tone]
 * @param {Promise<unknown>} [until] When it ceases to hold. Otherwise it stays a few seconds.
 */
export function notify(text, tone = "good", until) {
  const notice = h("p", { class: `notice ${tone}` }, text);
  NOTICES.replaceChildren(notice);
  if (until) until.then(() => notice.remove());
  else setTimeout(() => notice.remove(), NOTICE_MILLISECONDS);
}

/** Puts the notices in the topmost dialog, if one is open: all else is then unseen and unheard. */
export function bringNoticesForward() {
  const host = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  host.append(MESSAGES);
}
