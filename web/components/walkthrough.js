/**
 * @import { DrawnNote, Game } from "../app/replies.js"
 * @import { Board } from "../board/board.js"
 * @import { Tone } from "../board/types.js"
 */
import { announce } from "../app/announcer.js";
import { h } from "../app/dom.js";
import { numbered, spoken } from "../app/moves.js";
import { button } from "./controls.js";

/**
 * The moves that bear a note out, as buttons: each shows its position, with the reason drawn.
 * @param {Pick<DrawnNote, "steps">} note
 * @param {Game} game
 * @param {Board} board
 * @param {() => unknown} onLeave Puts back what the board showed before.
 * @param {string} [label]
 */
export function walkthrough({ steps }, game, board, onLeave, label = "Step through the reason") {
  /** @param {number} chosen The place of a step, or -1 for none. */
  const mark = (chosen) => {
    for (const [at, each] of moves.entries()) each.ariaPressed = String(at === chosen);
    back.disabled = chosen < 0;
  };
  const moves = steps.map(({ move, men, shapes }, at) =>
    button(
      numbered(move),
      () => {
        board.show({ game, men, last: move.path });
        board.draw(shapes);
        announce(spoken(move, board.bottom));
        mark(at);
      },
      "quiet",
    ),
  );
  const leave = () => {
    moves[0]?.focus();
    mark(-1);
    return onLeave();
  };
  const back = button("Back", leave, "quiet");
  mark(-1);
  const about = {
    class: "row walkthrough",
    role: "group",
    "aria-label": label,
  };
  return h("div", about, moves, back);
}

/**
 * What to draw on the position just after the move: the answer to it, or the move that it missed.
 * @param {DrawnNote} note
 */
export function firstSight({ grade, routes, steps }) {
  const [own, answer] = routes.line;
  const isItsOwnLine = steps[0]?.move.id === own?.id;
  const drawn = isItsOwnLine ? steps.slice(0, 2).flatMap(({ shapes }) => shapes) : [];
  /** @type {Tone} */
  const tone = grade === "good" ? "idea" : "bad";
  const others = drawn.filter(({ path }) => path.join() !== answer?.path.join());
  return [{ path: routes.better[0]?.path ?? [] }, { path: answer?.path ?? [], tone }, ...others];
}
