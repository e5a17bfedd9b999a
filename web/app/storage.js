/**
 * What the browser keeps for the pages: conveniences only, so a full or barred store is no error.
 */

const VERSION = 1;

/**
 * @param {Storage} store
 * @param {string} key
 * @param {unknown} value
 */
export function remember(store, key, value) {
  try {
    store.setItem(`fireside-${VERSION}:${key}`, JSON.stringify(value));
  } catch {
    // The page goes on without it.
  }
}

/**
 * @param {Storage} store
 * @param {string} key
 * @returns {object | null}
 */
export function recall(store, key) {
  try {
    return JSON.parse(store.getItem(`fireside-${VERSION}:${key}`) ?? "null");
  } catch {
    return null;
  }
}
