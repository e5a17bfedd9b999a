/**
 * @import { Move } from "../../app/replies.js"
 * @import { Spot } from "./book.js"
 * @import { Reading } from "./reading.js"
 */
import { h } from "../../app/dom.js";
import { written } from "../../app/moves.js";
import { button, toggle } from "../../components/controls.js";
import { MoveEntry } from "../../components/move-entry.js";
import { amend } from "./amend.js";
import { excerpt } from "./printed.js";

/** No more legal moves than this are all offered as buttons. */
const FEW_MOVES = 4;

/**
 * Asks what a printed move should be. It may be picked, made on the board or typed.
 * @param {Reading} reading
 * @param {Spot} spot
 */
export async function correct(reading, { game, before, place, printed, candidates }) {
  const { book, board } = reading;
  const position = await book.position(game, before);
  let isLeftOut = printed === "";

  const keep = (/** @type {string} */ change) =>
    amend(reading, "POST", `${place.address} ${change}`);
  const entry = new MoveEntry(
    async (text) => {
      const move = (await book.position(game, before, text)).played.at(-1);
      await keep(`${isLeftOut ? "insert" : "move"} ${move?.san ?? move?.id}`);
    },
    () => position.legal,
  );
  const isOffered = (/** @type {Move} */ { id }) =>
    candidates.includes(id) || position.legal.length <= FEW_MOVES;
  const offers = position.legal.filter(isOffered);
  const stop = printed.endsWith(".") ? " " : ". ";
  const asked = `What does ${position.turn === "white" ? "White" : "Black"} play?`;
  const element = h(
    "div",
    { class: "stack task" },
    excerpt(book, place),
    h(
      "p",
      {},
      printed ? ["The book prints ", h("b", {}, printed), stop] : "The book leaves out a move. ",
      asked,
    ),
    offers.length > 0 &&
      h(
        "div",
        { class: "row" },
        offers.map((move) => button(written(move), () => entry.submit(move.id))),
      ),
    entry.element,
    h(
      "div",
      { class: "row apart" },
      printed !== "" &&
        toggle("A move is missing before this one", false, (checked) => {
          isLeftOut = checked;
        }),
      printed !== "" && button("It is no move", () => keep("skip")),
      button("Cancel", () => reading.finish()),
    ),
  );
  reading.begin({ element, onMove: (text) => entry.submit(text) });
  board.show(position, "moves");
  board.draw(offers.map(({ path }) => ({ path, tone: "idea" })));
  // A phone's keyboard would cover the board.
  if (matchMedia("(pointer: fine)").matches) entry.focus();
}
