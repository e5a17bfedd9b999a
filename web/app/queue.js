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
