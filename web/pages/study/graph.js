/** @import { Tone } from "../../board/types.js" */
import { svg } from "../../board/svg.js";

const [WIDTH, HEIGHT, MARGIN] = [320, 96, 5];

/**
 * White's share of the point after each move, as the white part of a dark field.
 * @param {number[]} chances From the start on, each from 0 to 1.
 * @param {{ply: number, tone: Tone}[]} marks
 * @param {(ply: number) => unknown} onChoose
 */
export function drawGraph(chances, marks, onChoose) {
  const plies = Math.max(1, chances.length - 1);
  const x = (/** @type {number} */ ply) => MARGIN + (ply / plies) * (WIDTH - 2 * MARGIN);
  const y = (/** @type {number} */ ply) =>
    MARGIN + (1 - (chances[ply] ?? 0.5)) * (HEIGHT - 2 * MARGIN);
  const curve = chances.map((_, ply) => `${x(ply)},${y(ply)}`).join(" ");
  const cursor = svg("line", { class: "cursor", y1: 0, y2: HEIGHT });
  const element = svg(
    "svg",
    {
      class: "graph",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": "Each side's chances, move by move",
    },
    svg("polygon", {
      points: `0,${HEIGHT} 0,${y(0)} ${curve} ${WIDTH},${y(plies)} ${WIDTH},${HEIGHT}`,
    }),
    svg("line", { x1: 0, x2: WIDTH, y1: HEIGHT / 2, y2: HEIGHT / 2 }),
    cursor,
    ...marks.map(({ ply, tone }) => svg("circle", { class: tone, cx: x(ply), cy: y(ply), r: 3.5 })),
  );
  element.addEventListener("click", (event) => {
    const { left, width } = element.getBoundingClientRect();
    const share = (((event.clientX - left) / width) * WIDTH - MARGIN) / (WIDTH - 2 * MARGIN);
    onChoose(Math.max(0, Math.min(plies, Math.round(share * plies))));
  });
  /** @param {number} ply */
  const point = (ply) => cursor.setAttribute("transform", `translate(${x(ply)})`);
  return { element, point };
}
