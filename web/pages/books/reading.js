/**
 * A book open beside its board.
 *
 * @import { Page } from "../../app/router.js"
 * @import { Step } from "../../components/stepper.js"
 * @import { Mark } from "../../app/replies.js"
 * @import { Square } from "../../board/types.js"
 * @import { Book } from "./book.js"
 *
 * @typedef {object} Task Something that has the board for a while: a correction, or guessing.
 * @property {HTMLElement} element
 * @property {(text: string) => unknown} onMove
 * @property {() => void} [end]
 */
import { announce } from "../../app/announcer.js";
import { fill, h } from "../../app/dom.js";
import { onLeaving } from "../../app/place.js";
import { onPreference, preferences } from "../../app/preferences.js";
import { presentScroll, scrollBackTo } from "../../app/scroll.js";
import { unsureRings } from "../../board/pictured.js";
import { button } from "../../components/controls.js";
import { pageBoard } from "../../components/page-board.js";
import { stepper } from "../../components/stepper.js";
import { Bookmark } from "../../edition/bookmark.js";
import { itemOf, sceneAt } from "../../edition/nodes.js";
import { BookText } from "../../edition/text.js";
import { isSameMark } from "./book.js";
import { Guessing } from "./guess.js";
import { runningHead } from "./head.js";
import { addressWriter, keptBookPlace, placeNamed } from "./place.js";
import { PrintedPages } from "./printed.js";
import { remarks } from "./remarks.js";
import { squaresOf } from "./squares.js";

export class Reading {
  element = h("div", { class: "reading" });
  /** @type {Mark | undefined} The mark by which what is on the board was chosen. */
  mark;
  /** @type {Task | undefined} */
  #task;
  #head = h("header", { class: "running-head" });
  #panel = h("div", { class: "stack said", tabindex: -1 });
  #textColumn = h("div", { class: "leaf" });
  #boardColumn;
  /** @type {PrintedPages | undefined} Unless the book has no pages. */
  #pages;
  #writeAddress;
  /** Whether its notes are in a notation that was changed during a task. */
  #isStale = false;

  /**
   * @param {Book} book
   * @param {Page} page
   */
  constructor(book, { root, query, signal }) {
    this.book = book;
    this.signal = signal;
    this.at = new Bookmark(book.content.games);
    this.board = pageBoard(signal, {
      onMove: (text) => this.#task?.onMove(text),
      onPoint: (square) => this.#point(square),
    });
    /** Whether the pages are shown as printed, and not their text. */
    this.isPrinted = book.opened.scanned;
    this.text = this.#buildText();
    this.#boardColumn = h("section", { class: "stand", "aria-label": "The board" });
    const steps = stepper(
      signal,
      (step) => this.#step(step),
      () => this.board.flip(),
    );
    fill(this.#boardColumn, this.board.element, steps, this.#panel);
    fill(
      this.element,
      this.#head,
      h("div", { class: "leaves" }, this.#boardColumn, this.#textColumn),
    );
    fill(root, this.element);
    onLeaving(signal, () => {
      const { game, node } = this.at;
      const [diagram, { bottom }] = [this.mark?.diagram, this.board];
      Object.assign(this.place, { game, node, diagram, scroll: presentScroll(), bottom });
    });
    this.place = keptBookPlace(book, signal);
    this.#writeAddress = addressWriter(book, this.place, signal);
    this.#reopen(query);
    onPreference("notation", () => this.#reword(), signal);
  }

  /** @param {URLSearchParams} query It may name another place than that which was left. */
  #reopen(query) {
    const { place } = this;
    const named = String(query) === place.query ? undefined : placeNamed(query, this.book);
    const [game, node] = named ?? [place.game, place.node];
    const isAsLeft = game === place.game && node === place.node;
    this.board.dress({ bottom: place.bottom });
    this.#showNearest(game, node);
    const { diagram = -1 } = place;
    if (isAsLeft && this.book.content.diagrams[diagram]) {
      this.choose({ diagram, text: "" }, { scroll: false });
      this.board.dress({ bottom: place.bottom });
    }
    if (isAsLeft && place.scroll) scrollBackTo(place.scroll);
    else if (game > 0 || node > 0) this.text.mark(this.at.game, this.at.node);
    if (isAsLeft && place.guesses && this.book.content.games[game])
      new Guessing(this, place.guesses);
    else place.guesses = undefined;
  }

  /** A task is not broken off for a change of notation: the book is read again when it ends. */
  #reword() {
    this.#isStale = this.#task !== undefined;
    return this.#isStale ? this.#spell(this.text) : this.reread();
  }

  /** @param {BookText} text */
  #spell(text) {
    text.spell(preferences.notation === "algebraic" ? "algebraic" : "printed");
  }

  /**
   * Puts a node on the board, and marks it in the text.
   * @param {number} game
   * @param {number} node
   * @param {{scroll?: boolean, mark?: Mark}} [options]
   */
  show(game, node, { scroll = true, mark = this.book.markOf(game, node) } = {}) {
    this.at.moveTo(game, node);
    this.mark = mark;
    this.board.show(sceneAt(this.book.game(game), node));
    this.text.mark(game, node, { scroll });
    this.#pages?.mark(mark ?? { game, node }, { scroll });
    if (!this.#task) this.#remark();
    this.#writeAddress(game, node);
  }

  /**
   * Turns to a mark of the text, whatever was being done.
   * @param {Mark} chosen
   */
  choose(chosen, { scroll = true } = {}) {
    const { games, diagrams } = this.book.content;
    const mark = this.book.marks.find((known) => isSameMark(known, chosen)) ?? chosen;
    const begun = games.findIndex(({ diagram }) => diagram != null && diagram === chosen.diagram);
    const game = chosen.game ?? begun;
    const shown = diagrams[chosen.diagram ?? (chosen.node ? -1 : (games[game]?.diagram ?? -1))];
    this.#endTask();
    if (shown) this.board.dress({ bottom: shown.bottom });
    if (game >= 0) {
      this.show(game, chosen.node ?? 0, { scroll: false, mark: begun < 0 ? mark : undefined });
    } else {
      this.mark = mark;
      this.board.show(
        shown ?? { game: itemOf(this.book.opened.unplaced, chosen.unplaced ?? 0).game, men: {} },
      );
      this.text.mark(-1, 0, { scroll: false });
      this.#remark();
    }
    this.#pages?.mark(mark, { scroll });
    if (scroll && shown) this.text.revealPicture(shown.picture);
    else if (scroll) this.text.reveal((known) => isSameMark(known, chosen));
  }

  /** The diagram whose men are on the board, if they are those of one. */
  get diagram() {
    const { mark, at, book } = this;
    if (mark && mark.game == null) return mark.diagram;
    return (at.node === 0 ? book.content.games[at.game]?.diagram : null) ?? undefined;
  }

  #remark() {
    this.board.draw(unsureRings(this.book.content.diagrams[this.diagram ?? -1]?.doubts ?? []));
    this.#say(remarks(this));
  }

  /** @param {Square} square */
  #point(square) {
    if (this.#task || this.diagram == null) return false;
    const cancel = h(
      "div",
      { class: "row" },
      button("Cancel", () => this.#remark()),
    );
    this.board.draw([{ path: [square], tone: "idea" }]);
    this.#say([...squaresOf(this, this.diagram, square), cancel]);
    return true;
  }

  /** @param {Task} task */
  begin(task) {
    this.#endTask();
    this.#task = task;
    this.board.draw([]);
    this.#say(task.element);
  }

  /** Gives the board back to the text. */
  finish() {
    this.#endTask();
    this.show(this.at.game, this.at.node, { scroll: false, mark: this.mark });
    if (this.#isStale) this.reread();
  }

  /** @param {boolean} isPrinted Whether to show the pages as printed, or else their text. */
  showPrinted(isPrinted) {
    this.isPrinted = isPrinted;
    this.#showTextOrPages(this.text);
    this.#head.querySelector("[aria-pressed]")?.setAttribute("aria-pressed", String(isPrinted));
    if (!isPrinted) this.text.reveal((mark) => this.mark && isSameMark(mark, this.mark));
    else if (this.mark) this.#pages?.mark(this.mark);
  }

  /** @param {BookText} text */
  #showTextOrPages(text) {
    text.element.hidden = this.isPrinted;
    if (this.#pages) this.#pages.element.hidden = !this.isPrinted;
  }

  /** Has the book read afresh, and stays as near as may be to where it was. */
  async reread() {
    this.book = await this.book.again();
    this.#isStale = false;
    this.#endTask();
    const [{ game, node }, scroll] = [this.at, presentScroll()];
    this.text = this.#buildText();
    this.at = new Bookmark(this.book.content.games);
    this.#showNearest(game, node);
    scrollBackTo(scroll);
  }

  #buildText() {
    const text = new BookText(this.book.content, {
      pictureUrl: (picture) => this.book.pictureUrl(picture),
      onChoose: (mark) => this.choose(mark, { scroll: false }),
      onScrollTo: (mark) => {
        const { game, node = 0 } = mark;
        const waiting = text.element.querySelector(`[data-unplaced="${this.mark?.unplaced}"]`);
        const picture = text.figureOf(this.book.content.diagrams[this.diagram ?? -1]?.picture);
        if (this.#task || text !== this.text || isInSight(waiting) || isInSight(picture)) return;
        if (game == null) this.choose(mark, { scroll: false });
        else this.show(game, this.book.game(game).nodes[node]?.parent ?? 0, { scroll: false });
      },
    });
    this.#spell(text);
    if (this.book.opened.pages > 0) {
      this.#pages = new PrintedPages(this.book, (mark) => this.choose(mark, { scroll: false }));
    }
    this.#showTextOrPages(text);
    fill(this.#textColumn, text.element, this.#pages?.element);
    fill(this.#head, runningHead(this));
    return text;
  }

  /**
   * Shows a node if the book has it, and else the nearest thing.
   * @param {number} game
   * @param {number} node
   */
  #showNearest(game, node) {
    const { games } = this.book.content;
    const [first] = [...this.book.noted(), ...this.book.marks];
    this.#boardColumn.hidden = games.length === 0 && !first;
    if (games[game]) this.show(game, games[game].nodes[node] ? node : 0, { scroll: false });
    else if (games[0]) this.show(0, 0, { scroll: false });
    else if (first) this.choose(first, { scroll: false });
    else
      this.#textColumn.prepend(h("p", { class: "note wary" }, "No game was found in this book."));
  }

  /** @param {Step} step */
  #step(step) {
    if (this.#task || this.book.content.games.length === 0) return;
    const node = this.at.after(step);
    if (node !== undefined) this.show(this.at.game, node);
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

/** @param {Element | null | undefined} element */
function isInSight(element) {
  const { top = 0, bottom = 0 } = element?.getBoundingClientRect() ?? {};
  return bottom > 0 && top < innerHeight;
}
