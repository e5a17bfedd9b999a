/**
 * @import { Scene, SeenBoard } from "../app/replies.js"
 * @import { Game, Men, Side, Square } from "../board/types.js"
 */
import { api } from "../app/api.js";
import { fill, h } from "../app/dom.js";
import { complain } from "../app/failures.js";
import { firstToMove, positionAfter } from "../app/moves.js";
import { manName } from "../board/layout.js";
import { unsureRings } from "../board/pictured.js";
import { manIcon } from "../board/svg.js";
import { button, choice, iconButton, toggle } from "./controls.js";
import { icon } from "./icons.js";
import { pageBoard } from "./page-board.js";

const FIGURES = {
  chess: ["king", "queen", "rook", "bishop", "knight", "pawn"],
  draughts: ["man", "crowned"],
};

/**
 * White's men of a game, and Black's.
 * @param {Game} game
 */
export function menOf(game) {
  return ["white", "black"].map((side) => FIGURES[game].map((figure) => `${side}-${figure}`));
}

/**
 * A board on which to set up a position. Choose a man and press squares to put him there or take
 * him off; or choose the hand, and carry the men about. It lays itself out to fit its width.
 * @param {AbortSignal} signal
 * @param {{game: Game, turn?: Side} & Partial<SeenBoard>} start
 * @param {(position: Scene) => unknown} onDone Gets a position that can be played from. A
 *   refusal that it throws is shown like the editor's own.
 * @param {() => unknown} onCancel
 */
export function setupEditor(signal, start, onDone, onCancel) {
  const { game, men = {}, turn = firstToMove(game), bottom = "white", doubts = [] } = start;
  const setup = { game, men, turn, castling: true };
  const complaint = h("div", { role: "alert" });
  let brush = "";

  /** @param {Men} men */
  function set(men) {
    setup.men = men;
    board.show({ game, men }, "free");
    board.draw(unsureRings(doubts.filter(({ square }) => men[square] === start.men?.[square])));
    fill(complaint);
  }

  /** @param {Square} square */
  function onPoint(square) {
    const { [square]: there, ...others } = setup.men;
    if (brush) set(there === brush || brush === "nobody" ? others : { ...others, [square]: brush });
    return brush !== "";
  }

  /** @type {(from: Square, to: Square | null) => void} */
  function onShift(from, to) {
    const { [from]: man, ...others } = setup.men;
    set(to && man ? { ...others, [to]: man } : others);
  }

  async function finish() {
    try {
      await onDone(await api("POST /position/setup", { body: setup, signal }));
    } catch (error) {
      complain(complaint, error);
    }
  }

  const board = pageBoard(signal, { label: "Board to set up", onPoint, onShift });
  board.dress({ bottom });
  set(men);
  const tools = h(
    "div",
    { class: "stack" },
    palette(game, (chosen) => {
      brush = chosen;
    }),
    choice("To move", { white: "White", black: "Black" }, turn, (side) => {
      setup.turn = side;
    }),
    game === "chess" &&
      toggle("A king and rook at home may castle", true, (castling) => {
        setup.castling = castling;
      }),
    h(
      "div",
      { class: "row" },
      button("Empty", () => set({})),
      button("Full set", async () => set((await positionAfter(game, [], signal)).men)),
      iconButton("flip", "Turn the board", () => board.flip()),
    ),
    h(
      "div",
      { class: "stack closing" },
      complaint,
      h(
        "div",
        { class: "row" },
        button("Use this position", finish, "primary"),
        button("Cancel", onCancel),
      ),
    ),
  );
  return h("div", { class: "setup" }, board.element, tools);
}

/**
 * @param {Game} game
 * @param {(brush: string) => void} onChoose Gets a man, `nobody`, or nothing for the hand.
 */
function palette(game, onChoose) {
  /** @type {(brush: string, label: string, picture: SVGElement) => HTMLElement} */
  const option = (brush, label, picture) => {
    const state = { checked: brush === "", onchange: () => onChoose(brush) };
    const radio = h("input", { type: "radio", name: "brush", "aria-label": label, ...state });
    return h("label", { title: label }, radio, picture);
  };
  const [white, black] = menOf(game).map((men) =>
    men.map((man) => option(man, manName(man), manIcon(man))),
  );
  return h(
    "fieldset",
    { class: "palette" },
    h("legend", {}, "Choose a man, then his squares"),
    h("div", {}, option("", "Carry the men", icon("hand")), white),
    h("div", {}, option("nobody", "Take men off", icon("close")), black),
  );
}
