/**
 * What is said under the board of a diagram in a picture, and the correcting of its squares.
 *
 * @import { Man, Square } from "../../board/types.js"
 * @import { Reading } from "./reading.js"
 */
import { h } from "../../app/dom.js";
import { preferences } from "../../app/preferences.js";
import { Layout, manName } from "../../board/layout.js";
import { placeInPicture } from "../../board/pictured.js";
import { manIcon } from "../../board/svg.js";
import { button } from "../../components/controls.js";
import { menOf } from "../../components/setup.js";
import { itemOf } from "../../edition/nodes.js";
import { amend } from "./amend.js";

/**
 * A row of buttons for each unsure square of a diagram, or else for one that has been pointed at.
 * @param {Reading} reading
 * @param {number} number
 * @param {Square} [pointed]
 */
export function squaresOf(reading, number, pointed) {
  const { book, board } = reading;
  const diagram = itemOf(book.content.diagrams, number);
  const layout = new Layout(diagram.game, board.bottom);
  /** @type {(square: Square, man: Man | null) => unknown} */
  const keep = (square, man) => {
    const { column, row } = placeInPicture(diagram, square);
    const shown = new Layout("chess", "white").at(column, row);
    const where = diagram.order > 0 ? `${diagram.order + 1}:${shown}` : shown;
    const { address } = itemOf(book.opened.diagrams, number);
    return amend(reading, "POST", `${address} square ${where} ${man ?? "empty"}`, number);
  };
  /** @type {(square: Square, men: (Man | null)[]) => HTMLElement} */
  const row = (square, men) => {
    const name = layout.name(square, preferences.notation);
    const offers = men.map((man) => {
      const offer = button(man ? manIcon(man) : "Empty", () => keep(square, man));
      offer.title = offer.ariaLabel = `${name}: ${man ? manName(man) : "empty"}`;
      return offer;
    });
    return h("div", { class: "row occupants" }, h("b", {}, name), offers);
  };
  if (pointed) {
    const asked = h("p", {}, "What does the picture show on this square?");
    return [asked, row(pointed, [...menOf(diagram.game).flat(), null])];
  }
  const others = book.content.diagrams.flatMap(({ picture, order }, other) =>
    picture === diagram.picture && other !== number
      ? button(`Board ${order + 1}`, () => reading.choose({ diagram: other, text: "" }))
      : [],
  );
  const hint =
    diagram.doubts.length > 0
      ? "Choose what the picture shows, or press any square to correct it."
      : "Read from the picture. Press a square to correct it.";
  return [
    h("p", { class: "faint small" }, hint),
    ...diagram.doubts.map(({ square, rivals }) => row(square, rivals)),
    others.length > 0 && h("div", { class: "row deeds" }, others),
  ];
}
