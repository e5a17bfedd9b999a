/**
 * A book's pages as they are printed.
 *
 * @import { BookPlace, Mark } from "../../app/replies.js"
 * @import { Book } from "./book.js"
 *
 * @typedef {[left: number, top: number, right: number, bottom: number]} Box Parts of a page.
 */
import { fill, h } from "../../app/dom.js";
import { button } from "../../components/controls.js";
import { gravestOf } from "../../edition/text.js";

/** An excerpt shows so much around its words, in their heights: to each side, and above and below. */
const AROUND = { across: 5, down: 0.9 };

/** One page at a time, on which each move has a box that can be chosen. */
export class PrintedPages {
  element = h("div", { class: "printed" });
  #book;
  #onChoose;
  #page = 0;
  #sheet = h("div", { class: "sheet" });
  #number = h("span", { role: "status" });
  #back = button("Previous page", () => this.turnTo(this.#page - 1), "quiet");
  #on = button("Next page", () => this.turnTo(this.#page + 1), "quiet");
  /** @type {Map<HTMLElement, Mark>} */
  #boxes = new Map();

  /**
   * @param {Book} book
   * @param {(mark: Mark) => unknown} [onChoose] Without it, nothing is marked.
   */
  constructor(book, onChoose) {
    this.#book = book;
    this.#onChoose = onChoose;
    const larger = button("Enlarge", () => this.#enlarge(larger), "quiet");
    larger.ariaPressed = "false";
    const turns = h("div", { class: "row apart" }, this.#back, this.#number, larger, this.#on);
    const about = { class: "window", role: "group", "aria-label": "The page", tabindex: 0 };
    fill(this.element, turns, h("div", about, this.#sheet));
    this.turnTo(1);
  }

  /** @param {number | null} page */
  turnTo(page) {
    const { pages } = this.#book.opened;
    if (page === null || page === this.#page || page < 1 || page > pages) return;
    this.#page = page;
    this.#number.textContent = `Page ${page} of ${pages}`;
    this.#back.ariaDisabled = String(page === 1);
    this.#on.ariaDisabled = String(page === pages);
    const marks = this.#onChoose ? this.#book.marks : [];
    const own = marks.filter((mark) => this.#book.placeOf(mark).page === page);
    this.#boxes = new Map(own.flatMap((mark) => this.#boxesOf(mark).map((box) => [box, mark])));
    const image = h("img", { src: this.#book.pageUrl(page), alt: `Page ${page}`, loading: "lazy" });
    fill(this.#sheet, image, [...this.#boxes.keys()]);
  }

  /**
   * Turns to a mark, and shows it as the one that is on the board.
   * @param {Omit<Mark, "text">} mark
   * @param {{scroll?: boolean}} [options] Whether to bring it into sight.
   */
  async mark(mark, { scroll = true } = {}) {
    const place = this.#book.placeOf(mark);
    this.turnTo(place.page);
    for (const [box, own] of this.#boxes) {
      box.ariaCurrent = this.#book.placeOf(own).offset === place.offset ? "step" : null;
    }
    if (!scroll || this.element.hidden) return;
    // Until its picture has come, a page has no height.
    await Promise.allSettled([this.#sheet.querySelector("img")?.decode()]);
    this.#reveal();
  }

  #reveal() {
    const box = this.#sheet.querySelector("[aria-current]");
    box?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {HTMLElement} control */
  #enlarge(control) {
    control.ariaPressed = String(this.#sheet.classList.toggle("enlarged"));
    this.#reveal();
  }

  /** @param {Mark} mark */
  #boxesOf(mark) {
    const notes = this.#book.notesOn(mark);
    const kind = gravestOf(notes) ?? (notes.length > 0 ? "doubt" : "");
    return (this.#book.placeOf(mark).boxes ?? []).map((sides) => {
      const box = h("span", {
        class: `box ${kind}`,
        role: "button",
        "aria-label": mark.text || "A missing move",
        // The arrow keys step through a game, so only its notes are tab stops.
        tabindex: kind ? 0 : -1,
        onclick: () => this.#onChoose?.(mark),
        onkeydown: (/** @type {KeyboardEvent} */ event) => {
          if (event.key !== "Enter" && event.key !== " ") return;
          event.preventDefault();
          this.#onChoose?.(mark);
        },
      });
      return placed(box, sides);
    });
  }
}

/**
 * The words at a place, enlarged from their page, if they are on one.
 * @param {Book} book
 * @param {BookPlace} place
 */
export function excerpt(book, { page, boxes: [sides] = [] }) {
  if (page === null || !sides || !book.opened.scanned) return null;
  const image = h("img", { src: book.pageUrl(page), alt: "The words as they are printed" });
  const sheet = h("div", { class: "sheet" }, image, placed(h("span", { class: "box" }), sides));
  const frame = h("div", { class: "printed excerpt" }, sheet);
  image.addEventListener("load", () => {
    const [left, top, right, bottom] = sides;
    const shape = image.naturalHeight / image.naturalWidth;
    const line = (bottom - top) * shape;
    const width = right - left + 2 * AROUND.across * line;
    frame.style.aspectRatio = String(width / (line * (1 + 2 * AROUND.down)));
    sheet.style.width = `${100 / width}%`;
    sheet.style.translate = `${-50 * (left + right)}% ${-50 * (top + bottom)}%`;
  });
  return frame;
}

/**
 * @param {HTMLElement} element
 * @param {Box} sides
 */
function placed(element, [left, top, right, bottom]) {
  element.style.inset = [top, 1 - right, 1 - bottom, left].map((it) => `${100 * it}%`).join(" ");
  return element;
}
