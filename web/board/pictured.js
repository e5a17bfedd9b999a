/**
 * A board as its picture shows it.
 *
 * @import { SeenBoard, UnsureSquare } from "../app/replies.js"
 * @import { Shape, Square } from "./types.js"
 */
import { Layout } from "./layout.js";
import { svg, UNIT } from "./svg.js";

/**
 * Where a square of the game is in the picture, counted from the top left.
 * @param {SeenBoard} board
 * @param {Square} square
 */
export function placeInPicture({ game, bottom, mirrored }, square) {
  const { x, y } = new Layout(game, bottom).corner(square);
  return { column: mirrored ? 7 - x / UNIT : x / UNIT, row: y / UNIT };
}

/**
 * A ring on each unsure square.
 * @param {UnsureSquare[]} doubts
 * @returns {Shape[]}
 */
export function unsureRings(doubts) {
  return doubts.map(({ square }) => ({ path: [square], tone: "wary" }));
}

/**
 * A picture, with the unsure squares of its boards framed.
 * @param {HTMLImageElement} image
 * @param {SeenBoard[]} boards
 */
export function pictured(image, boards) {
  const frames = boards.map((board) => {
    const [[left, top], right, below] = board.corners;
    const steps = [right, below].flatMap(([x, y]) => [(x - left) / 8, (y - top) / 8]);
    const squares = board.doubts.map(({ square }) => {
      const { column, row } = placeInPicture(board, square);
      return svg("rect", { x: column, y: row, width: 1, height: 1, "data-unsure": square });
    });
    return svg("g", { transform: `matrix(${[...steps, left, top].join(" ")})` }, ...squares);
  });
  const whole = { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" };
  const element = document.createElement("span");
  element.className = "pictured";
  element.append(image, svg("svg", whole, ...frames));
  return element;
}
