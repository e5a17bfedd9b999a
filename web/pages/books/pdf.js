import { address } from "../../app/api.js";
import { fill, h } from "../../app/dom.js";

/** One page of a book that is a PDF, in the browser's own viewer. */
export class PdfPage {
  element = h("div", { class: "pdf-page", hidden: true });
  #book;
  #page = 1;

  /** @param {number} book The book's. */
  constructor(book) {
    this.#book = book;
  }

  get isShown() {
    return !this.element.hidden;
  }

  toggle() {
    this.element.hidden = this.isShown;
    this.#draw();
  }

  /** @param {number | null} page */
  turnTo(page) {
    if (page === null || page === this.#page) return;
    this.#page = page;
    this.#draw();
  }

  /** A viewer takes no notice of a new fragment, so each page gets a new frame. */
  #draw() {
    const href = `${address("/books/{id}/pdf", { path: [this.#book] })}#page=${this.#page}&toolbar=0&navpanes=0&view=FitH`;
    const title = `Page ${this.#page} of the PDF`;
    const viewer = navigator.pdfViewerEnabled
      ? h("iframe", { src: href, title })
      : h(
          "p",
          { class: "note" },
          "This browser cannot show a PDF within a page. ",
          h("a", { href, target: "_blank" }, title),
        );
    fill(this.element, this.isShown && viewer);
  }
}
