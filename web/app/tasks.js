/** Ways to keep requests from overtaking one another. */

/** Runs tasks one after another, so that each starts from what the last one left. */
export class Queue {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * @template T
   * @param {() => Promise<T>} task
   */
  async run(task) {
    const done = this.#last.then(task);
    // The next in line does not hear of a failure. That marks `done` as handled, so whoever asked
    // is given a promise of his own, which reports a failure that he does not catch.
    this.#last = done.catch(() => {});
    return await done;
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

/**
 * A task that ignores any call made while it is running.
 * @template {unknown[]} Parameters
 * @param {(...parameters: Parameters) => unknown} task
 * @param {(isRunning: boolean) => unknown} [onChange] Hears of a task that has to be waited for.
 * @returns {(...parameters: Parameters) => Promise<void>}
 */
export function singly(task, onChange) {
  let isRunning = false;
  return async (...parameters) => {
    const outcome = isRunning || task(...parameters);
    if (!(outcome instanceof Promise)) return;
    isRunning = true;
    onChange?.(true);
    await outcome.finally(() => {
      isRunning = false;
      onChange?.(false);
    });
  };
}
