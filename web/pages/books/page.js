/** @import { Page } from "../../app/router.js" */
import { fill, h } from "../../app/dom.js";
import { watchDrops } from "../../components/files.js";
import { Book } from "./book.js";
import { Reading } from "./reading.js";
import { addDropped, showShelf } from "./shelf.js";

const STYLES = [
  "/edition/text.css",
  "/pages/books/shelf.css",
  "/pages/books/lists.css",
  "/pages/books/printed.css",
];

const styled = Promise.allSettled(
  STYLES.map(
    (href) =>
      new Promise((onload, onerror) => {
        document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
      }),
  ),
);

/** @param {Page} page */
export async function open(page) {
  const { root, path, signal } = page;
  watchDrops(signal, (dropped) => addDropped(dropped, signal));
  await styled;
  if (!path[0]) return showShelf(page);
  fill(root, h("h1", { class: "title" }, "Reading the book…"));
  const book = await Book.open(path[0], signal);
  page.setTitle(book.content.title);
  new Reading(book, page);
}
