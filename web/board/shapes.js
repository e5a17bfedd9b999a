/**
 * @import { Layout } from "./layout.js"
 * @import { Shape, Square } from "./types.js"
 */
import { svg, UNIT } from "./svg.js";

const ARROW_HEAD = { length: 38, halfWidth: 25 };
/** An arrow starts this far from the middle of its square, to leave the man in view. */
const ARROW_GAP = 24;

/**
 * Tints a whole square.
 * @param {Layout} layout
 * @param {Square} square
 * @param {string} kind
 */
export function drawTint(layout, square, kind) {
  return svg("rect", { class: kind, ...layout.corner(square), width: UNIT, height: UNIT });
}

/**
 * @param {Layout} layout
 * @param {Square} square
 * @param {string} kind
 * @param {number} radius
 */
export function drawDisc(layout, square, kind, radius) {
  const { x, y } = layout.centre(square);
  return svg("circle", { class: kind, cx: x, cy: y, r: radius });
}

/**
 * A ring on one square, or an arrow along several.
 * @param {Layout} layout
 * @param {Shape} shape
 */
export function drawShape(layout, { path, tone = "good" }) {
  const points = path.map((square) => layout.centre(square));
  const [start, second, previous, tip] = [points[0], points[1], points.at(-2), points.at(-1)];
  if (!start || !second || !previous || !tip) {
    return path[0] ? drawDisc(layout, path[0], `ring ${tone}`, 45) : svg("g");
  }
  const neck = towards(tip, previous, ARROW_HEAD.length);
  const shaft = [towards(start, second, ARROW_GAP), ...points.slice(1, -1), neck];
  const spread = ARROW_HEAD.halfWidth / ARROW_HEAD.length;
  const [dx, dy] = [(tip.y - neck.y) * spread, (neck.x - tip.x) * spread];
  const head = [tip, { x: neck.x + dx, y: neck.y + dy }, { x: neck.x - dx, y: neck.y - dy }];
  const list = (/** @type {typeof points} */ all) => all.map(({ x, y }) => `${x},${y}`).join(" ");
  return svg(
    "g",
    { class: `arrow ${tone}` },
    svg("polyline", { points: list(shaft) }),
    svg("polygon", { points: list(head) }),
  );
}

/**
 * @param {{x: number, y: number}} from
 * @param {{x: number, y: number}} to
 * @param {number} distance
 */
function towards(from, to, distance) {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
