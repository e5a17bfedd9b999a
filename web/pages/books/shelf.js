/**
 * The books that have been kept.
 *
 * @import { Page } from "../../app/router.js"
 * @import { Spine } from "./types.js"
 */
import { notify } from "../../app/announcer.js";
import { api } from "../../app/api.js";
import { byId, fill, h } from "../../app/dom.js";
import { navigate } from "../../app/router.js";
import { capitalised, count } from "../../app/words.js";
import { iconButton } from "../../components/controls.js";
import { confirmed } from "../../components/dialog.js";
import { fileButton } from "../../components/files.js";

const FORMATS = ".txt,.html,.htm,.xhtml,.epub,.pdf";
const BINDINGS = 4;

/** @param {Page} page */
export async function showShelf({ root, signal }) {
  /** @type {{books: Spine[]}} */
  const { books } = await api.get("/books", { signal });
  const blank = h(
    "li",
    { class: "blank" },
    h("p", {}, "Drop a book here"),
    fileButton("Choose a file", FORMATS, (file) => addBook(file, signal)),
    h("p", { class: "faint small" }, "Text, HTML, EPUB or PDF"),
  );
  fill(
    root,
    h("h1", { class: "title" }, "Books"),
    h(
      "p",
      { class: "lede" },
      "Read an old book of chess or draughts beside a board that follows it.",
    ),
    h("ul", { class: "shelf" }, books.map(volume), blank),
  );
}

/**
 * Keeps a book, and opens it.
 * @param {File} file
 * @param {AbortSignal} signal
 */
export async function addBook(file, signal) {
  notify(`Reading ${file.name}…`);
  const { id } = await api.post("/books", file, { query: { name: file.name }, signal });
  fill(byId("notices"));
  await navigate(`/books/${id}`);
}

/** @param {Spine} book */
function volume({ id, name, corrections }) {
  const title = capitalised(name.replace(/(.)\.\w+$/, "$1").replace(/[-_]+/g, " ")) || "A book";
  const remove = async () => {
    const lost = corrections > 0 ? ` and your ${count(corrections, "correction")}` : "";
    if (!(await confirmed(`Delete “${title}”${lost}?`, "Delete"))) return;
    await api.delete(`/books/${id}`);
    await navigate("/books");
  };
  return h(
    "li",
    {},
    h(
      "a",
      { href: `/books/${id}`, class: "cover", "data-binding": id % BINDINGS },
      h("span", {}, title),
    ),
    h(
      "div",
      { class: "row apart" },
      h(
        "span",
        { class: "faint small" },
        corrections > 0 ? count(corrections, "correction") : "As printed",
      ),
      iconButton("close", `Delete ${title}`, remove),
    ),
  );
}
