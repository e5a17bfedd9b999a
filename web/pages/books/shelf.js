/**
 * The books that have been kept.
 *
 * @import { Page } from "../../app/router.js"
 * @import { Spine } from "../../app/replies.js"
 */
import { ApiError, api } from "../../app/api.js";
import { boot } from "../../app/boot.js";
import { fill, h } from "../../app/dom.js";
import { apiJob } from "../../app/jobs.js";
import { navigate } from "../../app/router.js";
import { capitalised, count } from "../../app/words.js";
import { iconButton } from "../../components/controls.js";
import { confirmed } from "../../components/dialog.js";
import { fileButton } from "../../components/files.js";

const FORMATS = ".txt,.html,.htm,.xhtml,.epub,.pdf";
const BINDINGS = 4;

/** @param {Page} page */
export async function showShelf({ root, signal }) {
  const { books } = await api("GET /books", { signal });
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
  if (file.size > boot.largest_upload) {
    const message = `That file is too large: the limit is ${boot.largest_upload / 2 ** 20} MiB`;
    throw new ApiError({ kind: "too-large", message });
  }
  const asked = { body: file, query: { name: file.name }, signal };
  const { id } = await apiJob(`Reading ${file.name}`, "POST /books", asked);
  await navigate(`/books/${id}`);
}

/** @param {Spine} book */
function volume({ id, name, corrections }) {
  const title = capitalised(name.replace(/(.)\.\w+$/, "$1").replace(/[-_]+/g, " ")) || "A book";
  const remove = async () => {
    const lost = corrections > 0 ? ` and your ${count(corrections, "correction")}` : "";
    if (!(await confirmed(`Delete “${title}”${lost}?`, "Delete"))) return;
    await api("DELETE /books/{id}", { path: [id] });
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
