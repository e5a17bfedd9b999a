/** @import { Reading } from "./reading.js" */
import { h } from "../../app/dom.js";
import { button } from "../../components/controls.js";
import { listGames, listNotes, offerExports } from "./lists.js";

/**
 * The title of an open book, and the buttons that lead to its lists.
 * @param {Reading} reading
 */
export function runningHead(reading) {
  const { book, pdf } = reading;
  /** @type {(label: string, number: number, open: (reading: Reading) => unknown) => HTMLElement} */
  const counted = (label, number, open) =>
    button([label, " ", h("small", {}, number)], () => open(reading), "quiet");
  const turn = () => {
    reading.togglePdf();
    page.ariaPressed = String(pdf.isShown);
  };
  const page = button("PDF", turn, "quiet");
  page.ariaPressed = String(pdf.isShown);
  return [
    h("h1", {}, book.content.title),
    counted("Games", book.content.games.length, listGames),
    counted("Notes", book.noted().length, listNotes),
    book.opened.pdf && page,
    button("Export", () => offerExports(reading), "quiet"),
  ];
}
