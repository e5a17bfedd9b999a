/**
 * The user's place on a page, which outlasts a reload, Back and a visit to another page.
 *
 * @import { Store } from "./storage.js"
 */
import { recall, remember } from "./storage.js";

/**
 * Calls `listener` when `signal` aborts, and before that whenever the tab may be about to go.
 * @param {AbortSignal} signal
 * @param {() => unknown} listener
 */
export function onLeaving(signal, listener) {
  addEventListener("pagehide", listener, { signal });
  document.addEventListener("visibilitychange", listener, { signal });
  signal.addEventListener("abort", listener);
}

/**
 * A place as it was last left. Whatever is written in it is kept on leaving.
 * @template {object} Place
 * @param {AbortSignal} signal
 * @param {string} name
 * @param {Place} fresh What it is at first.
 * @param {Store} [store] By default it is kept for this tab alone.
 * @returns {Place}
 */
export function keptPlace(signal, name, fresh, store = "sessionStorage") {
  const place = { ...fresh, ...recall(store, `place ${name}`) };
  onLeaving(signal, () => remember(store, `place ${name}`, place));
  return place;
}
