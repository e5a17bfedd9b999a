/** @import { Sitting } from "../../app/replies.js" */
import { ApiError, api } from "../../app/api.js";
import { channelToOtherTabs } from "../../app/storage.js";
import { Queue, sleep } from "../../app/tasks.js";

/** The engine waits for the player's man to land before it thinks. */
const PAUSE_MILLISECONDS = 300;
const RETRY_MILLISECONDS = 1500;

/**
 * The page's line to one game on the server. It sends the player's deeds in order, asks for the
 * engine's replies, follows other tabs, and picks up again after the server has been away.
 */
export class Connection {
  #path;
  #signal;
  #onChange;
  #otherTabs;
  #queue = new Queue();
  /** @type {AbortController | null} */
  #thinking = null;
  #retry = 0;
  /** Why the server cannot be asked, while it cannot. */
  trouble = "";

  /**
   * @param {Sitting} sitting
   * @param {AbortSignal} signal
   * @param {(before: Sitting) => void} onChange
   */
  constructor(sitting, signal, onChange) {
    this.sitting = sitting;
    this.#path = [sitting.id];
    this.#signal = signal;
    this.#onChange = onChange;
    this.#otherTabs = channelToOtherTabs(`/play/${sitting.id}`);
    this.#otherTabs?.addEventListener("message", () => this.refresh());
    addEventListener("focus", () => this.refresh(), { signal });
    signal.addEventListener("abort", () => this.#otherTabs?.close());
    this.#promptEngine();
  }

  get isEnginesTurn() {
    return !this.sitting.ending && this.sitting.players[this.sitting.turn].engine;
  }

  /**
   * Does a deed once those before it are done. Rejects with the server's refusal.
   * @param {string} deed
   * @param {object} [details]
   */
  act(deed, details) {
    return this.#queue.run(async () => {
      const body = { do: deed, revision: this.sitting.revision, ...details };
      try {
        this.#adopt(await api("POST /play/{id}", { path: this.#path, body }), true);
      } catch (refusal) {
        // A refused move may have touched a man, or have been made in a game that has moved on.
        await this.#fetch();
        throw refusal;
      }
    });
  }

  /** Resolves once the deeds already asked for are done. */
  idle() {
    return this.#queue.run(async () => {});
  }

  /** Asks how the game stands. */
  refresh() {
    return this.#queue.run(() => this.#fetch());
  }

  #fetch() {
    return api("GET /play/{id}", { path: this.#path, signal: this.#signal }).then(
      (sitting) => this.#adopt(sitting, false),
      (error) => this.#fail(error),
    );
  }

  /**
   * @param {Sitting} sitting
   * @param {boolean} isNews Whether this tab brought it about.
   */
  #adopt(sitting, isNews) {
    const before = this.sitting;
    if (this.#signal.aborted || sitting.revision < before.revision) return;
    if (isNews) this.#otherTabs?.postMessage(sitting.revision);
    if (sitting.fen !== before.fen || sitting.ending) this.#thinking?.abort();
    this.sitting = sitting;
    this.trouble = "";
    this.#onChange(before);
    this.#promptEngine();
  }

  async #promptEngine() {
    if (!this.isEnginesTurn || this.#thinking?.signal.aborted === false) return;
    const thinking = new AbortController();
    const signal = AbortSignal.any([this.#signal, thinking.signal]);
    this.#thinking = thinking;
    try {
      await sleep(PAUSE_MILLISECONDS);
      const sitting = await api("POST /play/{id}/reply", { path: this.#path, signal });
      thinking.abort();
      this.#adopt(sitting, true);
    } catch (error) {
      thinking.abort();
      this.#fail(error);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    if (!(error instanceof ApiError)) throw error;
    this.trouble = error.message;
    this.#onChange(this.sitting);
    clearTimeout(this.#retry);
    if (error.mayPass) {
      this.#retry = window.setTimeout(() => this.refresh(), RETRY_MILLISECONDS);
    }
  }
}
