/**
 * @import { BookPlace, Game, Mark, OpenedBook } from "../../app/replies.js"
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
import { count } from "../../app/words.js";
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

  /** @param {number} page */
  pageUrl(page) {
    return address("/books/{id}/pages/{number}", { path: [this.opened.id, page] });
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
    const { fen, variant } = this.details(game);
    return positionAfter(fen, [...moves, ...more], this.#signal, variant);
  }

  /**
   * Where a mark is printed.
   * @param {Omit<Mark, "text">} mark
   * @returns {BookPlace}
   */
  placeOf({ game, node = 0, notes = [], unplaced = 0, diagram }) {
    if (diagram != null) return itemOf(this.opened.diagrams, diagram);
    if (game == null) return itemOf(this.opened.unplaced, unplaced).place;
    const details = this.details(game);
    return details.notes[notes[0] ?? -1]?.place ?? details.places[node] ?? details.place;
  }

  /**
   * The nearest diagram of a game above a place, or else an empty board.
   * @param {BookPlace} place
   * @param {Game} game
   */
  diagramAbove({ offset }, game) {
    const above =
      this.content.diagrams[this.opened.diagrams.findLastIndex((it) => it.offset < offset)];
    return above?.game === game ? above : { game };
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

  /** The marks that have notes, lack a position or are unclear, in the order of the text. */
  noted() {
    const diagrams = this.content.diagrams.map((_, diagram) => ({ diagram, text: "" }));
    /** @type {Mark[]} */
    const marks = [...this.marks.filter(({ diagram }) => diagram == null), ...diagrams];
    return marks
      .filter((mark) => this.notesOn(mark).length > 0)
      .sort((one, other) => this.placeOf(one).offset - this.placeOf(other).offset);
  }

  /**
   * What the reader has to say of a mark.
   * @param {Mark} mark
   * @returns {{kind: string, message: string}[]}
   */
  notesOn({ game, notes = [], unplaced, diagram }) {
    if (diagram != null) {
      const unsure = itemOf(this.content.diagrams, diagram).doubts.length;
      // A game that starts from it has a note of its own.
      if (unsure === 0 || this.content.games.some((it) => it.diagram === diagram)) return [];
      return [{ kind: "doubt", message: `the picture is unclear on ${count(unsure, "square")}` }];
    }
    if (game != null) return notes.map((note) => itemOf(this.game(game).notes, note));
    return unplaced == null
      ? []
      : [{ kind: "diagram", message: itemOf(this.content.unplaced, unplaced) }];
  }
}

/**
 * Whether two marks stand for the same thing.
 * @param {Mark} one
 * @param {Mark} other
 */
export function isSameMark(one, other) {
  const fields = /** @type {const} */ (["game", "node", "unplaced", "diagram", "unread", "notes"]);
  return fields.every((field) => String(one[field]) === String(other[field]));
}
