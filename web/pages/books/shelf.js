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
import { fileButton, folderButton } from "../../components/files.js";
import { chosenFolder, droppedFolder } from "./folder.js";

const FORMATS =
  ".txt,.html,.htm,.xhtml,.zip,.epub,.pdf,.djvu,.djv,.cbz,.tif,.tiff,.png,.jpg,.jpeg,.gif,.webp";
const BINDINGS = 4;

/** @param {Page} page */
export async function showShelf({ root, signal }) {
  const { books } = await api("GET /books", { signal });
  const blank = h(
    "li",
    { class: "blank" },
    h("p", {}, "Drop a book here"),
    fileButton("Choose a file", FORMATS, (file) => addBook(file, "POST /books", signal)),
    folderButton("Choose a folder", (files) =>
      addBook(chosenFolder(files), "POST /books/folder", signal),
    ),
    h("p", { class: "faint small" }, "Text, EPUB, PDF, a scan, or HTML with its pictures"),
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
 * Keeps what has been dropped: as one book, or else each file as its own.
 * @param {DataTransfer} dropped
 * @param {AbortSignal} signal
 */
export async function addDropped({ files, items }, signal) {
  const each = [...files];
  const folder = await droppedFolder([...items].flatMap((item) => item.webkitGetAsEntry() ?? []));
  if (folder) await addBook(folder, "POST /books/folder", signal);
  else for (const file of each) addBook(file, "POST /books", signal);
}

/**
 * Keeps a book, and opens it.
 * @param {File} file
 * @param {"POST /books" | "POST /books/folder"} route
 * @param {AbortSignal} signal
 */
async function addBook(file, route, signal) {
  if (file.size > boot.largest_upload) {
    const message = `That file is too large: the limit is ${boot.largest_upload / 2 ** 20} MiB`;
    throw new ApiError({ kind: "too-large", message });
  }
  const asked = { body: file, query: { name: file.name }, signal };
  const { id } = await apiJob(`Reading ${file.name}`, route, asked);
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
