/**
 * A book open beside its board.
 *
 * @import { Page } from "../../app/router.js"
 * @import { Mark } from "../../edition/types.js"
 * @import { Book } from "./book.js"
 *
 * @typedef {object} Task Something that has the board for a while: a correction, or guessing.
 * @property {HTMLElement} element
 * @property {(text: string) => unknown} onMove
 * @property {() => void} [end]
 */
import { announce } from "../../app/announcer.js";
import { fill, h } from "../../app/dom.js";
import { onPreference, preferences } from "../../app/preferences.js";
import { setAddress } from "../../app/router.js";
import { pageBoard } from "../../components/page-board.js";
import { stepper } from "../../components/stepper.js";
import { endOfLine, itemOf, lineTo, sceneAt } from "../../edition/nodes.js";
import { BookText } from "../../edition/text.js";
import { runningHead } from "./head.js";
import { PdfPage } from "./pdf.js";
import { remarks } from "./remarks.js";

/** Browsers refuse a page that changes its address at the rate of a held key. */
const ADDRESS_MILLISECONDS = 300;

export class Reading {
  element = h("div", { class: "reading" });
  /** What is on the board, and the mark by which it was chosen. */
  at = { game: 0, node: 0, mark: /** @type {Mark | undefined} */ (undefined) };
  /** The line last chosen, which stepping forward keeps to. */
  line = [0];
  /** @type {Task | undefined} */
  #task;
  #head = h("header", { class: "running-head" });
  #panel = h("div", { class: "stack said", tabindex: -1 });
  #leaf = h("div", { class: "leaf" });
  #desk;
  #addressTimer = 0;

  /**
   * @param {Book} book
   * @param {Page} page
   */
  constructor(book, { query, signal }) {
    this.book = book;
    this.signal = signal;
    this.board = pageBoard(signal, { onMove: (text) => this.#task?.onMove(text) });
    this.pdf = new PdfPage(book.route);
    this.text = this.#setType();
    this.#desk = h("section", { class: "desk", "aria-label": "The board" });
    fill(this.#desk, this.board.element, this.#stepper(), this.#panel);
    fill(this.element, this.#head, h("div", { class: "leaves" }, this.#desk, this.#leaf));
    const [game = 0, node = 0] = ["game", "node"].map((name) => Number(query.get(name)));
    this.#return(game, node);
    onPreference("notation", () => this.reread(), signal);
  }

  /**
   * Puts a node on the board, and marks it in the text.
   * @param {number} game
   * @param {number} node
   * @param {{scroll?: boolean, mark?: Mark}} [options]
   */
  show(game, node, { scroll = true, mark = this.book.markOf(game, node) } = {}) {
    const played = this.book.game(game);
    const keepsLine = game === this.at.game && node !== 0 && this.line.includes(node);
    if (!keepsLine) this.line = lineTo(played, endOfLine(played, node));
    this.at = { game, node, mark };
    this.board.show(sceneAt(played, node));
    this.text.mark(game, node, { scroll });
    this.pdf.turnTo(this.book.placeOf(mark ?? { game, node }).page);
    if (!this.#task) this.#say(remarks(this));
    clearTimeout(this.#addressTimer);
    const address = `${this.book.route}?game=${game}&node=${node}`;
    const remember = () => this.signal.aborted || setAddress(address);
    this.#addressTimer = window.setTimeout(remember, ADDRESS_MILLISECONDS);
  }

  /**
   * Turns to a mark of the text, whatever was being done.
   * @param {Mark} chosen
   */
  choose(chosen, { scroll = true } = {}) {
    const mark = this.book.marks.find((known) => isSame(known, chosen));
    this.#endTask();
    if (chosen.game != null) {
      this.show(chosen.game, chosen.node ?? 0, { scroll: false, mark });
    } else {
      this.at.mark = mark;
      this.board.show({
        game: itemOf(this.book.opened.unplaced, chosen.unplaced ?? 0).game,
        men: {},
      });
      this.text.mark(-1, 0, { scroll: false });
      this.pdf.turnTo(this.book.placeOf(chosen).page);
      this.#say(remarks(this));
    }
    if (scroll) this.text.reveal((known) => isSame(known, chosen));
  }

  /** @param {Task} task */
  begin(task) {
    this.#endTask();
    this.#task = task;
    this.#say(task.element);
  }

  /** Gives the board back to the text. */
  finish() {
    const { game, node, mark } = this.at;
    this.#endTask();
    this.show(game, node, { scroll: false, mark });
  }

  /** Shows the text, or the page of the PDF that it came from. */
  togglePdf() {
    this.pdf.toggle();
    this.text.element.hidden = this.pdf.isShown;
    if (!this.pdf.isShown) this.text.reveal((mark) => this.at.mark && isSame(mark, this.at.mark));
  }

  /** Has the book read afresh, and stays as near as may be to where it was. */
  async reread() {
    this.book = await this.book.again();
    this.#endTask();
    this.text = this.#setType();
    this.line = [0];
    this.#return(this.at.game, this.at.node);
  }

  #setType() {
    const text = new BookText(this.book.content, {
      pictureUrl: (picture) => this.book.pictureUrl(picture),
      onChoose: (mark) => this.choose(mark, { scroll: false }),
      onScrollTo: ({ game = 0, node = 0 }) => {
        const waiting = text.element.querySelector(`[data-unplaced="${this.at.mark?.unplaced}"]`);
        if (this.#task || text !== this.text || isInSight(waiting)) return;
        this.show(game, this.book.game(game).nodes[node]?.parent ?? 0, { scroll: false });
      },
    });
    if (preferences.notation === "algebraic") text.spell("algebraic");
    text.element.hidden = this.pdf.isShown;
    fill(this.#leaf, text.element, this.pdf.element);
    fill(this.#head, runningHead(this));
    return text;
  }

  /**
   * Shows a node if the book has it, and else the nearest thing.
   * @param {number} game
   * @param {number} node
   */
  #return(game, node) {
    const { games } = this.book.content;
    const [unplaced] = this.book.noted();
    this.#desk.hidden = games.length === 0 && !unplaced;
    if (games[game]) this.show(game, games[game].nodes[node] ? node : 0, { scroll: false });
    else if (games[0]) this.show(0, 0, { scroll: false });
    else if (unplaced) this.choose(unplaced, { scroll: false });
    else this.#leaf.prepend(h("p", { class: "note wary" }, "No game was found in this book."));
  }

  #stepper() {
    /** @param {() => number | null | undefined} where */
    const step = (where) => () => {
      const node = this.#task || !this.book.content.games[this.at.game] ? null : where();
      if (node != null) this.show(this.at.game, node);
    };
    return stepper(this.signal, {
      first: step(() => 0),
      previous: step(() => this.book.game(this.at.game).nodes[this.at.node]?.parent),
      next: step(() => this.line[this.line.indexOf(this.at.node) + 1]),
      last: step(() => this.line.at(-1)),
      flip: () => this.board.flip(),
    });
  }

  #endTask() {
    this.#task?.end?.();
    this.#task = undefined;
  }

  /** @param {Parameters<typeof fill>[1]} content */
  #say(content) {
    const hadFocus = this.#panel.contains(document.activeElement);
    fill(this.#panel, content);
    announce([...this.#panel.querySelectorAll("p")].map((said) => said.textContent).join(" "));
    if (hadFocus) this.#panel.focus({ preventScroll: true });
  }
}

/**
 * @param {Mark} one
 * @param {Mark} other
 */
function isSame(one, other) {
  const fields = /** @type {const} */ (["game", "node", "unplaced", "unread", "notes"]);
  return fields.every((field) => String(one[field]) === String(other[field]));
}

/** @param {Element | null} element */
function isInSight(element) {
  const { top = 0, bottom = 0 } = element?.getBoundingClientRect() ?? {};
  return bottom > 0 && top < innerHeight;
}
