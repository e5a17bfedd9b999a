/**
 * What stands under the board while the book is read: the move, its notes, and what may be done.
 *
 * @import { GameDetails, Mark } from "../../app/replies.js"
 * @import { Reading } from "./reading.js"
 */
import { h } from "../../app/dom.js";
import { written } from "../../app/moves.js";
import { navigate } from "../../app/router.js";
import { capitalised } from "../../app/words.js";
import { button } from "../../components/controls.js";
import { choicesTo, gameName, itemOf } from "../../edition/nodes.js";
import { correct } from "./correct.js";
import { Guessing } from "./guess.js";
import { excerpt } from "./printed.js";
import { squaresOf } from "./squares.js";
import { setUpStart, studyDiagram } from "./start.js";

/** @type {Record<string, string>} */
export const TONES = {
  repair: "good",
  doubt: "wary",
  diagram: "wary",
  stop: "bad",
  mistake: "bad",
};
const VALUES = { "white-wins": "a win for White", "black-wins": "a win for Black", draw: "a draw" };

/** @param {Reading} reading */
export function remarks(reading) {
  const { book, at, mark } = reading;
  const { game, node } = at;
  if (mark?.unplaced != null) {
    const setUp = button("Set up the position", () => setUpStart(reading, mark), "primary");
    return [notes(reading, mark), h("div", { class: "row" }, setUp)];
  }
  const squares = reading.diagram == null ? [] : squaresOf(reading, reading.diagram);
  if (mark?.diagram != null) {
    const study = button("Study", () => studyDiagram(reading, mark));
    return [...notes(reading, mark), ...squares, h("div", { class: "row deeds" }, study)];
  }
  const { nodes } = book.game(game);
  const { state, children } = itemOf(nodes, node);
  const named = (/** @type {number} */ at) => {
    const move = nodes[at]?.move;
    return move ? `${move.number} ${written(move)}` : gameName(book.game(game));
  };
  const ways = children.map((child) => button(named(child), () => reading.show(game, child)));
  const stop = book.marks.find((it) => it.game === game && it.node === node && it.unread);
  const noted = mark?.notes?.length ? mark : stop;
  return [
    h("p", { class: "caption" }, h("b", {}, named(node)), " ", state && h("i", {}, `${state}.`)),
    // A proof is worth no more than the reading of its position.
    node === 0 && squares.length === 0 && audit(book.details(game)),
    noted && excerpt(book, book.placeOf(noted)),
    noted && notes(reading, noted),
    ...squares,
    ways.length > 1 && h("div", { class: "row ways", role: "group", "aria-label": "Next" }, ways),
    actions(reading, noted ?? mark),
  ];
}

/**
 * @param {Reading} reading
 * @param {Mark} mark
 */
function notes({ book }, mark) {
  return book
    .notesOn(mark)
    .map(({ kind, message }) =>
      h("p", { class: `note ${TONES[kind]}` }, h("b", {}, `${capitalised(kind)}.`), ` ${message}.`),
    );
}

/** @param {GameDetails} details */
function audit({ claim, verdict }) {
  if (!verdict) return null;
  const isWrong = claim && claim !== verdict;
  const text = isWrong
    ? `The book claims ${VALUES[claim]}, but this is proved ${VALUES[verdict]}.`
    : `Proved ${VALUES[verdict]}${claim ? ", as the book says" : ""}.`;
  return h("p", { class: `note ${isWrong ? "bad" : "good"}` }, text);
}

/**
 * @param {Reading} reading
 * @param {Mark | undefined} mark
 */
function actions(reading, mark) {
  const { book, at } = reading;
  const spot = mark && book.spotOf(mark);
  const needsIt =
    mark && book.notesOn(mark).some(({ kind }) => kind === "doubt" || kind === "stop");
  const first = book.marks.find(({ game }) => game === at.game);
  const study = () => {
    const choices = choicesTo(book.game(at.game), at.node).join("-");
    return navigate(`/study?book=${book.opened.id}&number=${at.game + 1}&at=${choices}`);
  };
  return h(
    "div",
    { class: "row deeds" },
    spot && button("Correct", () => correct(reading, spot), needsIt ? "primary" : undefined),
    at.node === 0 && first && button("Set up the start", () => setUpStart(reading, first)),
    book.game(at.game).nodes.length > 1 && button("Guess the moves", () => new Guessing(reading)),
    button("Study", study),
  );
}
