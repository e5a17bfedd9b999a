/**
 * @import { Step } from "../../app/replies.js"
 * @import { Jottings } from "./forms.js"
 *
 * @typedef {(string | number)[]} Address The course, the lesson and the number of a step.
 *
 * @typedef {"" | "/answer" | "/solution"} Errand How the route ends: with nothing, for the
 *   step itself.
 *
 * @typedef {object} Attempt How far the learner has come in a step.
 * @property {string[]} trail
 * @property {{errand: Errand, trail: string[], answer?: string}} [last] What led there.
 * @property {boolean} [isHinted] Whether the hint has been asked for since.
 * @property {Jottings} jottings
 */
import { isOfKind } from "../../app/api.js";
import { apiJob } from "../../app/jobs.js";

/** The learner's attempts at some steps, and the requests that carry them on. */
export class Attempts {
  #signal;
  #kept;

  /**
   * @param {AbortSignal} signal
   * @param {Record<string, Attempt>} kept Where it keeps them, each under its step's address.
   */
  constructor(signal, kept) {
    this.#signal = signal;
    this.#kept = kept;
  }

  /** @param {Address} address */
  at(address) {
    const key = address.join("/");
    this.#kept[key] ??= { trail: [], jottings: {} };
    return this.#kept[key];
  }

  /** @param {Address} address */
  forget(address) {
    delete this.#kept[address.join("/")];
  }

  /**
   * A step as it begins, and as it was left.
   * @param {Address} address
   */
  async open(address) {
    const begun = await this.#ask("", address, {});
    const step = (await this.#resume(address)) ?? begun;
    // An ending that has been tried before may begin from another position.
    this.at(address).trail = step.trail;
    return { begun, step };
  }

  /**
   * Sends an answer, or asks for the solution.
   * @param {Address} address
   * @param {Errand} errand
   * @param {string} [answer]
   */
  async send(address, errand, answer) {
    const asked = { trail: this.at(address).trail, answer };
    const step = await this.#ask(errand, address, asked);
    const attempt = this.at(address);
    Object.assign(attempt, { trail: step.trail, last: { errand, ...asked }, isHinted: false });
    const isNewQuestion = `${step.trail}` !== `${asked.trail}` && step.asks.kind !== "nothing";
    if (isNewQuestion) attempt.jottings = {};
    return step;
  }

  /**
   * Has the last answer worded again, in the notation of the moment.
   * @param {Address} address
   */
  async #resume(address) {
    const { last, trail } = this.at(address);
    if (!last) return undefined;
    try {
      const { errand, ...asked } = last;
      const step = await this.#ask(errand, address, { ...asked, repeated: true });
      return `${step.trail}` === `${trail}` ? step : await this.#ask("", address, { trail });
    } catch (error) {
      // A question on the names of squares is another one in the other notation.
      if (!isOfKind(error, "refused")) throw error;
      this.forget(address);
    }
  }

  /**
   * @param {Errand} errand
   * @param {Address} path
   * @param {object} body
   * @returns {Promise<Step>}
   */
  #ask(errand, path, body) {
    const route = /** @type {const} */ (`POST /courses/{game}/{lesson}/{step}${errand}`);
    return apiJob("Thinking", route, { path, body, signal: this.#signal });
  }
}
