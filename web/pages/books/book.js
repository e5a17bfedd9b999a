/**
 * @import { BookPlace, Mark, OpenedBook } from "../../app/replies.js"
 *
 * @typedef {object} Spot A printed move that may be corrected.
 * @property {number} game
 * @property {number} before The node that it is played from.
 * @property {BookPlace} place
 * @property {string} printed Empty if the book leaves the move out.
 * @property {string[]} candidates The ids of the readings that stand.
 */
import { address } from "../../app/api.js";
import { apiJob } from "../../app/jobs.js";
import { positionAfter } from "../../app/moves.js";
import { itemOf, lineTo } from "../../edition/nodes.js";

/** One reading of a book by the server, and the ways from its text to its games and back. */
export class Book {
  #signal;

  /**
   * @param {OpenedBook} opened
   * @param {AbortSignal} signal
   */
  constructor(opened, signal) {
    this.#signal = signal;
    this.opened = opened;
    this.content = opened.content;

    /** Each mark, in the order of the text, with the number of its block. */
    this.marks = this.content.blocks.flatMap(({ runs }, block) =>
      runs.flatMap((run) => (typeof run === "string" || run.continued ? [] : [{ ...run, block }])),
    );
  }

  /**
   * @param {string | number} id
   * @param {AbortSignal} signal
   */
  static async open(id, signal) {
    return new Book(
      await apiJob("Reading the book", "GET /books/{id}", { path: [id], signal }),
      signal,
    );
  }

  /** The book read afresh, with the corrections as they now stand. */
  again() {
    return Book.open(this.opened.id, this.#signal);
  }

  /** @param {number} game */
  game(game) {
    return itemOf(this.content.games, game);
  }

  /** @param {number} game */
  details(game) {
    return itemOf(this.opened.games, game);
  }

  /** @param {number} picture */
  pictureUrl(picture) {
    return address("/books/{id}/pictures/{number}", { path: [this.opened.id, picture] });
  }

  /**
   * Asks the laws for the position at a node, or after more moves from there.
   * @param {number} game
   * @param {number} node
   * @param {string[]} more
   */
  position(game, node, ...more) {
    const { nodes } = this.game(game);
    const moves = lineTo(this.game(game), node).flatMap((at) => nodes[at]?.move?.id ?? []);
    return positionAfter(this.details(game).fen, [...moves, ...more], this.#signal);
  }

  /**
   * Where a mark is printed.
   * @param {Omit<Mark, "text">} mark
   * @returns {BookPlace}
   */
  placeOf({ game, node = 0, notes = [], unplaced = 0 }) {
    if (game == null) return itemOf(this.opened.unplaced, unplaced).place;
    const details = this.details(game);
    return details.notes[notes[0] ?? -1]?.place ?? details.places[node] ?? details.place;
  }

  /**
   * The mark of a node: the first, if the move is printed twice.
   * @param {number} game
   * @param {number} node
   */
  markOf(game, node) {
    return this.marks.find((mark) => mark.game === game && mark.node === node && !mark.unread);
  }

  /**
   * The last mark that begins at a place or before it.
   * @param {BookPlace} place
   */
  markAt({ offset }) {
    const isPrinted = (/** @type {Mark} */ mark) => mark.unread || mark.node !== 0;
    return this.marks.findLast((mark) => isPrinted(mark) && this.placeOf(mark).offset <= offset);
  }

  /**
   * The move of a mark, if it has one that can be corrected.
   * @param {Mark} mark
   * @returns {Spot | undefined}
   */
  spotOf(mark) {
    const { game, node = 0, notes = [], unread, text } = mark;
    const before = game == null || unread ? node : this.game(game).nodes[node]?.parent;
    if (game == null || before == null) return undefined;
    const candidates = notes.flatMap((note) => itemOf(this.details(game).notes, note).candidates);
    return { game, before, place: this.placeOf(mark), printed: text, candidates };
  }

  /** The marks that have notes or lack a position, in the order of the text. */
  noted() {
    return this.marks.filter((mark) => mark.notes?.length || mark.unplaced != null);
  }

  /**
   * What the reader has to say of a mark.
   * @param {Mark} mark
   * @returns {{kind: string, message: string}[]}
   */
  notesOn({ game, notes = [], unplaced }) {
    if (game != null) return notes.map((note) => itemOf(this.game(game).notes, note));
    return unplaced == null
      ? []
      : [{ kind: "diagram", message: itemOf(this.content.unplaced, unplaced) }];
  }
}
