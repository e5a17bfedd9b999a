/**
 * @import { Entry } from "../../components/move-list.js"
 * @import { Game } from "../../board/types.js"
 *
 * @typedef {object} View A record, as the server tells it.
 * @property {Game} game
 * @property {string} record Its PGN or PDN.
 * @property {Record<string, string>} tags
 * @property {string} result
 * @property {string} start A FEN.
 * @property {string} comment
 * @property {Entry[]} line
 * @property {number[]} at
 *
 * @typedef {object} Draft What must outlast a reload.
 * @property {string} record
 * @property {number[]} [at]
 * @property {{id: number, revision: number} | null} [kept] Where in the library it is saved.
 * @property {boolean} [isChanged]
 */
import { ApiError, api } from "../../app/api.js";
import { remember } from "../../app/storage.js";
import { Queue } from "../../app/tasks.js";
import { inOrderOfPlay } from "../../app/words.js";

/** The record that is being studied, and the place in it. Its `change` event follows either. */
export class Study extends EventTarget {
  /**
   * The move on the board, unless that shows the start.
   * @type {Entry | undefined}
   */
  current;
  /**
   * The moves that may follow each move, the main one first.
   * @type {Map<Entry | undefined, Entry[]>}
   */
  #children = new Map();
  /** @type {Map<Entry | undefined, Entry | undefined>} */
  #parents = new Map();
  #queue = new Queue();
  #signal;

  /**
   * @param {Draft} draft
   * @param {AbortSignal} signal
   */
  static async of(draft, signal) {
    const view = await api.post("/study", { record: draft.record, at: draft.at }, { signal });
    return new Study(view, draft, signal);
  }

  /**
   * @param {View} view
   * @param {Draft} draft
   * @param {AbortSignal} signal
   */
  constructor(view, { kept = null, isChanged = false }, signal) {
    super();
    this.view = view;
    this.kept = kept;
    this.isChanged = isChanged;
    this.#signal = signal;
    this.#adopt(view);
  }

  /** The moves from the start to the board. */
  get moves() {
    const moves = [];
    for (let move = this.current; move; move = this.#parents.get(move)) moves.push(move);
    return moves.reverse();
  }

  /** The position on the board, as the routes take it. */
  get line() {
    return { position: this.view.start, moves: this.moves.map((move) => move.id) };
  }

  /** At each move, 0 for the main continuation and N for variation N. */
  get place() {
    return this.moves.map((move) => this.#after(this.#parents.get(move)).indexOf(move));
  }

  /** @param {Entry | undefined} move */
  goTo(move) {
    this.current = move;
    this.#changed();
  }

  /** @param {number} plies How far forward along this line, or back; it stops at either end. */
  step(plies) {
    let move = this.current;
    for (let left = plies; left < 0 && move; left++) move = this.#parents.get(move);
    for (let left = plies; left > 0 && this.#after(move)[0]; left--) move = this.#after(move)[0];
    if (move !== this.current) this.goTo(move);
  }

  /** @param {number} by How far down the alternatives to this move, or up. */
  sidestep(by) {
    const others = this.#after(this.#parents.get(this.current));
    const other = this.current && others[others.indexOf(this.current) + by];
    if (other) this.goTo(other);
  }

  /**
   * Changes the record at the move on the board. Rejects with the server's refusal.
   * @param {{do: string} & Record<string, unknown>} edit
   */
  edit(edit) {
    return this.#queue.run(() => this.#send({ record: this.view.record, at: this.place, edit }));
  }

  /**
   * Changes the notes of the move that is on the board now, wherever the user goes meanwhile.
   * @param {{do: string} & Record<string, unknown>} edit
   */
  annotate(edit) {
    const at = this.place;
    return this.#queue.run(() => this.#send({ record: this.view.record, at, edit }, true));
  }

  /** @param {string} record The same game with more written in. */
  rewrite(record) {
    return this.#queue.run(() => this.#send({ record }, true));
  }

  /**
   * Saves the record where it came from, or as a new study if it has no place or has lost it.
   * @returns {Promise<number>} Its number in the library.
   */
  save() {
    return this.#queue.run(async () => {
      const [{ record }, { kept }] = [this.view, this];
      const anew = () => api.post("/study/games", { record });
      const over = kept && api.put(`/study/games/${kept.id}`, { record, revision: kept.revision });
      const saved = await (over?.catch((error) =>
        isDisplaced(error) ? anew() : Promise.reject(error),
      ) ?? anew());
      this.kept = saved;
      this.isChanged = false;
      this.#changed();
      return saved.id;
    });
  }

  /** Keeps the study in this tab under the present address, for a reload to find. */
  keepDraft() {
    const { view, place, kept, isChanged } = this;
    remember(sessionStorage, draftKey(), { record: view.record, at: place, kept, isChanged });
  }

  /**
   * @param {object} body
   * @param {boolean} [stays] Whether the board keeps its place.
   */
  async #send(body, stays = false) {
    /** @type {View} */
    const view = await api.post("/study", body, { signal: this.#signal });
    this.isChanged ||= view.record !== this.view.record;
    this.#adopt(stays ? { ...view, at: this.place } : view);
    this.#changed();
  }

  /** @param {View} view */
  #adopt(view) {
    this.view = view;
    this.#children.clear();
    this.#parents.clear();
    this.#link(view.line, undefined);
    this.current = undefined;
    for (const choice of view.at) this.current = this.#after(this.current)[choice];
  }

  /**
   * @param {Entry[]} line
   * @param {Entry | undefined} from
   */
  #link(line, from) {
    for (const [index, move] of line.entries()) {
      const parent = line[index - 1] ?? from;
      this.#parents.set(move, parent);
      this.#children.set(parent, [...this.#after(parent), move]);
      for (const variation of move.variations ?? []) this.#link(variation, parent);
    }
  }

  /** @param {Entry | undefined} move */
  #after(move) {
    return this.#children.get(move) ?? [];
  }

  #changed() {
    if (this.#signal.aborted) return;
    this.keepDraft();
    this.dispatchEvent(new Event("change"));
  }
}

/** The name under which the study at the present address is kept in this tab. */
export function draftKey() {
  const query = new URLSearchParams(location.search);
  return `study ${query.get("game") ?? query.get("fen") ?? ""}`;
}

/**
 * Whether a save failed because the stored game has been changed or deleted elsewhere.
 * @param {unknown} error
 */
function isDisplaced(error) {
  return error instanceof ApiError && ["conflict", "missing"].includes(error.kind);
}

/**
 * What to call a game.
 * @param {Game} game
 * @param {Record<string, string>} tags
 */
export function titleOf(game, { White, Black, Event }) {
  if (!White && !Black) return Event ?? "";
  return inOrderOfPlay(game, White ?? "?", Black ?? "?").join(" v. ");
}
