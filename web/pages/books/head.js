/** @import { Reading } from "./reading.js" */
import { h } from "../../app/dom.js";
import { button } from "../../components/controls.js";
import { listGames, listNotes, offerExports } from "./lists.js";

/**
 * The title of an open book, and the buttons that lead to its lists.
 * @param {Reading} reading
 */
export function runningHead(reading) {
  const { book } = reading;
  /** @type {(label: string, number: number, open: (reading: Reading) => unknown) => HTMLElement} */
  const counted = (label, number, open) =>
    button([label, " ", h("small", {}, number)], () => open(reading), "quiet");
  const pages = button("Pages", () => reading.showPrinted(!reading.isPrinted), "quiet");
  pages.ariaPressed = String(reading.isPrinted);
  return [
    h("h1", {}, book.content.title),
    counted("Games", book.content.games.length, listGames),
    counted("Notes", book.noted().length, listNotes),
    book.opened.pages > 0 && pages,
    button("Export", () => offerExports(reading), "quiet"),
  ];
}
