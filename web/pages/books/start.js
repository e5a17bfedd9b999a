/**
 * @import { Block, Mark } from "../../app/replies.js"
 * @import { Book } from "./book.js"
 * @import { Reading } from "./reading.js"
 */
import { h } from "../../app/dom.js";
import { navigate } from "../../app/router.js";
import { pictured } from "../../board/pictured.js";
import { openCopier } from "../../components/copier.js";
import { setupEditor } from "../../components/setup.js";
import { itemOf } from "../../edition/nodes.js";
import { BookText } from "../../edition/text.js";
import { amend } from "./amend.js";
import { PrintedPages } from "./printed.js";

/** How many blocks before its moves a diagram is looked for, and how many are shown without one. */
const BLOCKS_SEARCHED = 12;
const BLOCKS_SHOWN = 4;

/**
 * Has the user set up the position that some moves start from, with the book's diagram in view.
 * @param {Reading} reading
 * @param {Mark & {block?: number}} mark The first of the moves.
 */
export async function setUpStart(reading, { game, unplaced = 0, block = 0 }) {
  const { book, signal } = reading;
  const play = game == null ? itemOf(book.opened.unplaced, unplaced) : null;
  const { place } = play ?? book.details(game ?? 0);
  const start = play ? book.diagramAbove(place, play.game) : await book.position(game ?? 0, 0);
  /** @param {{fen: string}} position */
  const keep = async ({ fen }) => {
    dialog.close();
    await amend(reading, "POST", `${place.address} position ${fen}`);
  };
  const pages = book.opened.pages > 0 ? new PrintedPages(book) : null;
  pages?.turnTo(place.page);
  const source = pages?.element ?? passage(book, block);
  const editor = setupEditor(signal, start, keep, () => dialog.close());
  const dialog = openCopier("In the book", source, editor);
}

/**
 * Takes a diagram to Study, once the user has said whose move it is.
 * @param {Reading} reading
 * @param {Mark} mark
 */
export function studyDiagram({ book, signal }, { diagram = 0 }) {
  const board = itemOf(book.content.diagrams, diagram);
  const image = h("img", { src: book.pictureUrl(board.picture), alt: "The picture" });
  /** @param {{fen: string}} position */
  const study = ({ fen }) => navigate(`/study?${new URLSearchParams({ fen })}`);
  const editor = setupEditor(signal, board, study, () => dialog.close());
  const dialog = openCopier("In the book", pictured(image, [board]), editor);
}

/**
 * The text that leads up to a block, from the nearest picture.
 * @param {Book} book
 * @param {number} last
 */
function passage(book, last) {
  const near = book.content.blocks.slice(Math.max(0, last - BLOCKS_SEARCHED), last + 1);
  const picture = near.findLastIndex((block) => block.picture != null);
  /** @type {(block: Block) => Block} */
  const plain = (block) => ({
    ...block,
    runs: block.runs.map((run) => (typeof run === "string" ? run : run.text)),
  });
  const blocks = near.slice(picture < 0 ? -BLOCKS_SHOWN : picture).map(plain);
  const handlers = { onChoose() {}, pictureUrl: (/** @type {number} */ it) => book.pictureUrl(it) };
  return new BookText({ title: "", blocks, games: [], unplaced: [], diagrams: [] }, handlers)
    .element;
}
