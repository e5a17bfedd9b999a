/**
 * @import { AnnotatedMove, Game, Saved, Study as View } from "../../app/replies.js"
 *
 * @typedef {{do: string} & Record<string, unknown>} Edit
 * @typedef {{record: string, at: number[]}} State
 *
 * @typedef {object} Source What a study is begun from.
 * @property {string} record
 * @property {number[]} [at]
 * @property {Saved | null} [of] The game of the library that saving replaces.
 * @property {Draft} [draft] If the record is that of a draft.
 */
import { ApiError, api } from "../../app/api.js";
import { Queue } from "../../app/tasks.js";
import { inOrderOfPlay } from "../../app/words.js";
import { Draft } from "./draft.js";
import { Tree } from "./tree.js";

const RETRY_MILLISECONDS = 1500;

/**
 * The studies with changes that the library does not have yet. They go on trying after their page
 * is left, so only closing the tab could lose them.
 * @type {Set<Study>}
 */
const unkept = new Set();
addEventListener("beforeunload", (event) => unkept.size > 0 && event.preventDefault());

/**
 * The record that is being studied, and the place in it. Its `change` event follows either, and
 * `restore` an undo or a redo. Every change is kept as a draft until the study is saved.
 */
export class Study extends EventTarget {
  /**
   * The move on the board, unless that shows the start.
   * @type {AnnotatedMove | undefined}
   */
  current;
  /** Why the latest changes are not yet kept, while they cannot be. */
  trouble = "";
  #tree;
  /** The record as it was opened or last saved, unless it was opened from a draft. */
  #unchanged;
  /**
   * Notes that have been made, and that the server has still to write into the record.
   * @type {{at: number[], edit: Edit}[]}
   */
  #unsent = [];
  /** @type {Record<"undo" | "redo", State[]>} */
  #history = { undo: [], redo: [] };
  /** The comment that is being typed, all of which is one step to undo. */
  #typing = "";
  #queue = new Queue();
  #retry = 0;

  /**
   * @param {Source} source
   * @param {AbortSignal} signal
   */
  static async of(source, signal) {
    const body = { record: source.record, at: source.at };
    return new Study(await api("POST /study", { body, signal }), source);
  }

  /**
   * @param {View} view
   * @param {Source} source
   */
  constructor(view, { of = null, draft }) {
    super();
    this.view = view;
    this.of = of;
    this.draft = draft ?? new Draft();
    this.#unchanged = draft ? "" : view.record;
    this.#tree = new Tree(view.line);
    this.current = this.#tree.at(view.at);
  }

  get isChanged() {
    return this.view.record !== this.#unchanged || this.#unsent.length > 0;
  }

  /** The position on the board, as the routes take it. */
  get line() {
    const moves = this.#tree.movesTo(this.current).map((move) => move.id);
    return { position: this.view.start, moves, variant: this.view.variant };
  }

  /** At each move, 0 for the main continuation and N for variation N. */
  get place() {
    return this.#tree.placeOf(this.current);
  }

  /** The comment on the move on the board, as it was last typed. */
  get comment() {
    const typed = this.#unsent.findLast(
      (it) => it.edit.do === "comment" && `${it.at}` === `${this.place}`,
    );
    return String(typed?.edit.text ?? (this.current ?? this.view).comment);
  }

  /** @param {AnnotatedMove | undefined} move */
  goTo(move) {
    this.current = move;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {number} plies How far forward along this line, or back; it stops at either end. */
  step(plies) {
    let [move, tree] = [this.current, this.#tree];
    for (let left = plies; left < 0 && move; left++) move = tree.before(move);
    for (let left = plies; left > 0 && tree.after(move)[0]; left--) move = tree.after(move)[0];
    if (move !== this.current) this.goTo(move);
  }

  /** @param {number} by How far down the alternatives to this move, or up. */
  sidestep(by) {
    const others = this.#tree.after(this.#tree.before(this.current));
    const other = this.current && others[others.indexOf(this.current) + by];
    if (other) this.goTo(other);
  }

  /**
   * Changes the record at the move on the board. Rejects with the server's refusal.
   * @param {Edit} edit
   */
  edit(edit) {
    return this.#inTurn(() => this.#change({ record: this.view.record, at: this.place, edit }));
  }

  /**
   * Changes the notes at a place, wherever the user goes meanwhile, and however long the server is away.
   * @param {Edit} edit
   * @param {number[]} at
   */
  annotate(edit, at) {
    this.#unsent.push({ at, edit });
    return this.#inTurn(async () => {}).catch((error) => {
      if (!(error instanceof ApiError && error.mayPass)) throw error;
    });
  }

  /** @param {string} record The same game with more written in. */
  rewrite(record) {
    return this.#inTurn(() => this.#change({ record }, true));
  }

  /** @param {"undo" | "redo"} way */
  can(way) {
    return this.#history[way].length > 0;
  }

  /** @param {"undo" | "redo"} way */
  restore(way) {
    return this.#inTurn(async () => {
      const body = this.#history[way].at(-1);
      if (!body) return;
      const view = await api("POST /study", { body });
      this.#history[way].pop();
      this.#history[way === "undo" ? "redo" : "undo"].push(this.#state);
      this.#typing = "";
      this.#adopt(view, view.at);
      this.dispatchEvent(new Event("restore"));
    });
  }

  /**
   * Saves the record over a game of the library, or else as a new one.
   * @param {Saved | null} over
   */
  save(over) {
    return this.#inTurn(async () => {
      const body = { record: this.view.record, revision: over?.revision };
      this.of = over
        ? await api("PUT /study/games/{id}", { path: [over.id], body })
        : await api("POST /study/games", { body });
      this.#unchanged = body.record;
      return this.of.id;
    });
  }

  /** Gives up the changes for good. */
  discard() {
    return this.#queue.run(async () => {
      await this.draft.discard();
      this.#unsent = [];
      this.#unchanged = this.view.record;
      unkept.delete(this);
    });
  }

  get #state() {
    return { record: this.view.record, at: this.place };
  }

  /**
   * Does a task after the notes made before it, and then brings the draft up to date.
   * @template Result
   * @param {() => Promise<Result>} task
   */
  #inTurn(task) {
    unkept.add(this);
    return this.#queue.run(async () => {
      try {
        await this.#sendNotes();
        return await task();
      } finally {
        await this.#keep();
      }
    });
  }

  async #sendNotes() {
    for (let [note] = this.#unsent; note; [note] = this.#unsent) {
      const [, next] = this.#unsent;
      const isTypedOver = next && note.edit.do === next.edit.do && `${note.at}` === `${next.at}`;
      try {
        if (!isTypedOver) await this.#change({ record: this.view.record, ...note }, true);
      } catch (error) {
        if (error instanceof ApiError && error.mayPass) this.trouble = error.message;
        else this.#unsent.shift();
        throw error;
      }
      this.#unsent.shift();
    }
  }

  /** A failure is not thrown but shown as `trouble`, and tried again. */
  async #keep() {
    clearTimeout(this.#retry);
    try {
      if (!this.isChanged) await this.draft.discard();
      else if (this.view.record !== this.draft.record)
        await this.draft.keep({ ...this.#state, of: this.of });
      if (this.#unsent.length === 0) this.trouble = "";
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.trouble = error.message;
    }
    const again = () => this.#inTurn(async () => {}).catch(() => {});
    if (this.trouble) this.#retry = window.setTimeout(again, RETRY_MILLISECONDS);
    else if (this.#unsent.length === 0) unkept.delete(this);
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {{record: string, at?: number[], edit?: Edit}} body
   * @param {boolean} [stays] Whether the board keeps its place.
   */
  async #change(body, stays = false) {
    const view = await api("POST /study", { body });
    const typing = body.edit?.do === "comment" ? `at ${body.at}` : "";
    if (view.record !== this.view.record) {
      if (!typing || typing !== this.#typing) this.#history.undo.push(this.#state);
      this.#history.redo = [];
      this.#typing = typing;
    }
    this.#adopt(view, stays ? this.place : view.at);
  }

  /**
   * @param {View} view
   * @param {number[]} at
   */
  #adopt(view, at) {
    this.view = view;
    this.#tree = new Tree(view.line);
    this.goTo(this.#tree.at(at));
  }
}

/**
 * What to call a game.
 * @param {{game: Game, tags: View["tags"]}} heading
 */
export function titleOf({ game, tags: { White, Black, Event } }) {
  if (!White && !Black) return Event ?? "";
  return inOrderOfPlay(game, White ?? "?", Black ?? "?").join(" v. ");
}
