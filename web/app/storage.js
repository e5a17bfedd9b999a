/**
 * What the browser keeps for the pages: conveniences only, so a full or barred store is no error.
 *
 * @typedef {"sessionStorage" | "localStorage"} Store It goes by name, for a browser that bars a
 *   store throws as soon as the store is looked at.
 */

const VERSION = 1;

/**
 * @param {Store} store
 * @param {string} key
 * @param {unknown} value
 */
export function remember(store, key, value) {
  try {
    window[store].setItem(`fireside-${VERSION}:${key}`, JSON.stringify(value));
  } catch {
    // The page goes on without it.
  }
}

/**
 * @param {Store} store
 * @param {string} key
 * @returns {object | null}
 */
export function recall(store, key) {
  try {
    return JSON.parse(window[store].getItem(`fireside-${VERSION}:${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * A channel to the other tabs, unless the browser bars it with the stores, as Firefox does.
 * @param {string} name
 */
export function channelToOtherTabs(name) {
  try {
    return new BroadcastChannel(name);
  } catch {
    return null;
  }
}
