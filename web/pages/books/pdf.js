import { address } from "../../app/api.js";
import { fill, h } from "../../app/dom.js";

/** One page of a book that is a PDF, in the browser's own viewer. */
export class PdfPage {
  element = h("div", { class: "pdf-page", hidden: true });
  #route;
  #page = 1;

  /** @param {string} route The book's. */
  constructor(route) {
    this.#route = route;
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
    const href = `${address(`${this.#route}/pdf`)}#page=${this.#page}&toolbar=0&navpanes=0&view=FitH`;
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
