/** Ways to keep requests from overtaking one another. */

/** Runs tasks one after another, so that each starts from what the last one left. */
export class Queue {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * @template T
   * @param {() => Promise<T>} task
   */
  run(task) {
    const done = this.#last.then(task);
    // Whoever asked hears of a failure; the next in line does not.
    this.#last = done.catch(() => {});
    return done;
  }
}

/** Tasks of which only the latest matters: to begin one is to give up the one before. */
export class Latest {
  #current = new AbortController();

  /**
   * @param {AbortSignal} within
   * @returns {AbortSignal} Aborts with `within`, or when another task is begun.
   */
  begin(within) {
    this.abort();
    this.#current = new AbortController();
    return AbortSignal.any([within, this.#current.signal]);
  }

  abort() {
    this.#current.abort();
  }
}

/**
 * Whether an error says no more than that a request was given up.
 * @param {unknown} error
 */
export function isAbort(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
