/** @import { RatingPoint } from "../../app/replies.js" */
import { svg } from "../../board/svg.js";

const [WIDTH, HEIGHT, MARGIN, LABELS] = [360, 100, 9, 34];
const ROUND = 50;

/**
 * A rating after each puzzle.
 * @param {RatingPoint[]} history It has two or more.
 */
export function ratingGraph(history) {
  const ratings = history.map(({ rating }) => rating);
  const low = Math.floor(Math.min(...ratings) / ROUND) * ROUND;
  const high = Math.floor(Math.max(...ratings) / ROUND) * ROUND + ROUND;
  const x = (/** @type {number} */ at) =>
    LABELS + (at / (ratings.length - 1)) * (WIDTH - LABELS - MARGIN);
  const y = (/** @type {number} */ rating) =>
    MARGIN + ((high - rating) / (high - low)) * (HEIGHT - 2 * MARGIN);
  const since = new Date((history[0]?.at ?? 0) * 1000).toLocaleDateString("en-GB", {
    dateStyle: "long",
  });
  const label = `Your rating has gone from ${ratings[0]} to ${ratings.at(-1)} since ${since}`;
  return svg(
    "svg",
    { class: "rating-graph", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    svg("title", {}, label),
    ...[low, high].flatMap((level) => [
      svg("line", { x1: LABELS, x2: WIDTH, y1: y(level), y2: y(level) }),
      svg("text", { x: LABELS - 5, y: y(level) + 4 }, String(level)),
    ]),
    svg("polyline", { points: ratings.map((rating, at) => `${x(at)},${y(rating)}`).join(" ") }),
    svg("circle", { cx: x(ratings.length - 1), cy: y(ratings.at(-1) ?? low), r: 3 }),
  );
}
