/**
 * @import { Content } from "../../app/dom.js"
 * @import { Page } from "../../app/router.js"
 * @import { Shape } from "../../board/types.js"
 */
import { api } from "../../app/api.js";
import { fill, h } from "../../app/dom.js";
import { positionAfter } from "../../app/moves.js";
import { button } from "../../components/controls.js";
import { pageBoard } from "../../components/page-board.js";
import { beginGame, USUAL } from "../play/options.js";
import { invitation } from "../practice/words.js";

/** @param {Page} page */
export async function open({ root, signal }) {
  const [{ unfinished }, standing, fork, oldFourteenth] = await Promise.all([
    api("GET /play", { signal }),
    api("GET /practice", { signal }),
    plate(
      signal,
      "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w",
      ["Nc7"],
      [
        { path: ["c7", "a8"], tone: "bad" },
        { path: ["c7", "e8"], tone: "bad" },
      ],
    ),
    plate(signal, "draughts", ["11-15", "23-19", "8-11", "22-17", "4-8"], []),
  ]);

  const links = unfinished.map(({ id, game }) => [
    " ",
    h("a", { href: `/play/${id}` }, `Go on with your game of ${game}.`),
  ]);
  fill(
    root,
    h("h1", { class: "title" }, "Chess & Draughts"),
    h(
      "p",
      { class: "lede" },
      "Both games as the classic primers teach them.",
      links.length > 0 ? links : " Draw up a chair.",
      " ",
      h("a", { href: "/practice/solve" }, invitation(standing)),
    ),
    h(
      "div",
      { class: "cards" },
      way("I", "Learn", fork, "From the first move of a pawn, with a coach that tells you why.", [
        h("a", { class: "button primary", href: "/learn" }, "Begin the lessons"),
      ]),
      way(
        "II",
        "Play",
        oldFourteenth,
        "Against an engine as strong as you like, or a friend across the table.",
        [
          button("Chess", () => beginGame("chess", USUAL, undefined), "primary"),
          button("Draughts", () => beginGame("draughts", USUAL, undefined), "primary"),
          h("a", { href: "/play" }, "Options"),
        ],
      ),
      way(
        "III",
        "Read a book",
        leaf(),
        "Drop in an old book, and the board follows it move by move.",
        [h("a", { class: "button primary", href: "/books" }, "Open a book")],
      ),
    ),
  );
}

/**
 * One of the three ways in.
 * @param {string} numeral
 * @param {string} title
 * @param {HTMLElement} picture
 * @param {string} text
 * @param {Content} actions
 */
function way(numeral, title, picture, text, actions) {
  return h(
    "section",
    { class: "way panel" },
    h("div", { class: "plate", inert: true }, picture),
    h("h2", {}, h("span", { class: "rubric" }, `Part ${numeral} `), title),
    h("p", { class: "faint" }, text),
    h("div", { class: "row" }, actions),
  );
}

/**
 * A board that is only an illustration.
 * @param {AbortSignal} signal
 * @param {string} position
 * @param {string[]} moves
 * @param {Shape[]} arrows
 */
async function plate(signal, position, moves, arrows) {
  const board = pageBoard(signal);
  board.show(await positionAfter(position, moves, signal));
  board.draw(arrows);
  return board.element;
}

/** A page of a book, with the move that the board has reached. */
function leaf() {
  const moves = ["P to K 4", "P to K 4", "Kt to KB 3", "Kt to QB 3", "B to QB 4", "B to QB 4"];
  const cells = moves.map((move, ply) => [
    ply % 2 === 0 && h("span", {}, `${ply / 2 + 1}.`),
    h("span", {}, ply === 4 ? h("mark", {}, move) : move),
  ]);
  return h(
    "div",
    { class: "leaf" },
    h("p", { class: "rubric" }, "The Giuoco Piano"),
    h("p", {}, "Bring out the knights and bishops early, and let each bear upon the centre."),
    h("div", {}, cells),
    h("p", {}, "Both sides may now castle soon, and the game is even."),
  );
}
