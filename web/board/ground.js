/**
 * @import { Layout } from "./layout.js"
 * @import { Look, Square } from "./types.js"
 */
import { adversary, EIGHT } from "./layout.js";
import { svg, UNIT } from "./svg.js";

/** The width of the frame, which carries the names of the files and ranks. */
export const FRAME = 30;
/** The side of the whole board, with its frame. */
export const WHOLE = 8 * UNIT + 2 * FRAME;

/**
 * Whether a place is painted dark.
 * @param {Layout} layout
 * @param {Look} look
 * @param {number} column
 * @param {number} row
 */
function shade(layout, look, column, row) {
  const swapped = layout.game === "draughts" && look.draughtsOnWhite;
  return ((column + row) % 2 === 1) !== swapped ? "dark" : "light";
}

/**
 * The frame, the chequers and the squares' names: all that stays still during a game.
 * @param {Layout} layout
 * @param {Look} look
 */
export function drawGround(layout, look) {
  const frame = { class: "frame", x: -FRAME, y: -FRAME, width: WHOLE, height: WHOLE, rx: 9 };
  const inlay = { class: "inlay", x: -2, y: -2, width: 8 * UNIT + 4, height: 8 * UNIT + 4 };
  const chequers = [svg("rect", frame), svg("rect", inlay)];
  const names = layout.game === "chess" && look.names === "edge" ? edgeNames(layout, look) : [];
  const inSquares = look.names === "squares" || (look.names === "edge" && layout.game !== "chess");
  for (const row of EIGHT) {
    for (const column of EIGHT) {
      const [square, tint] = [layout.at(column, row), shade(layout, look, column, row)];
      const place = { x: column * UNIT, y: row * UNIT, width: UNIT, height: UNIT };
      chequers.push(svg("rect", { class: tint, ...place }));
      if (square && inSquares) names.push(...squareNames(layout, look, square, tint));
    }
  }
  return { chequers, names };
}

/**
 * As in the old diagrams, the far player's name for a square is printed to face him.
 * @param {Layout} layout
 * @param {Look} look
 * @param {Square} square
 * @param {string} tint
 */
function squareNames(layout, look, square, tint) {
  const [{ x, y }, centre] = [layout.corner(square), layout.centre(square)];
  const place = {
    class: `name ${layout.game} on-${tint}`,
    x: x + 4,
    y: y + (layout.game === "chess" ? 95 : 18),
  };
  const near = svg("text", place, layout.name(square, look.notation));
  if (layout.game === "draughts" || look.notation === "algebraic") return [near];
  const turned = { ...place, transform: `rotate(180 ${centre.x} ${centre.y})`, opacity: 0.7 };
  return [near, svg("text", turned, layout.name(square, look.notation, adversary(look.bottom)))];
}

/**
 * In descriptive notation the left edge counts from the near side and the right from the far.
 * @param {Layout} layout
 * @param {Look} look
 */
function edgeNames(layout, look) {
  const [before, beyond] = [-FRAME / 2 - 1, 8 * UNIT + FRAME / 2 + 1];
  /** @type {(text: string, x: number, y: number) => SVGElement} */
  const label = (text, x, y) => svg("text", { class: "edge-name", x, y }, text);
  return EIGHT.flatMap((index) => {
    const [square, middle] = [layout.at(index, index) ?? "", (index + 0.5) * UNIT];
    const near = layout.name(square, look.notation);
    const far = layout.name(square, look.notation, adversary(look.bottom));
    const labels = [
      label(near.slice(0, -1), middle, beyond),
      label(near.slice(-1), before, middle),
    ];
    return far === near ? labels : [...labels, label(far.slice(-1), beyond, middle)];
  });
}
