/**
 * @import { Men, Scene } from "../board/types.js"
 * @import { BookGame } from "../app/replies.js"
 */
import { inOrderOfPlay } from "../app/words.js";

/**
 * What one part of a book refers to by number in another.
 * @template Item
 * @param {Item[]} list
 * @param {number} index
 */
export function itemOf(list, index) {
  const item = list[index];
  if (item == null) throw new RangeError(`The book has no item ${index}`);
  return item;
}

/**
 * The nodes from the start of a game to `node`.
 * @param {BookGame} game
 * @param {number} node
 */
export function lineTo(game, node) {
  const line = [];
  for (
    let at = /** @type {number | null} */ (node);
    at != null;
    at = itemOf(game.nodes, at).parent
  ) {
    line.push(at);
  }
  return line.reverse();
}

/**
 * The way to a node: at each move, 0 for the main continuation and N for variation N.
 * @param {BookGame} game
 * @param {number} node
 */
export function choicesTo(game, node) {
  const line = lineTo(game, node);
  return line.slice(1).map((at, ply) => itemOf(game.nodes, itemOf(line, ply)).children.indexOf(at));
}

/**
 * Where the main continuations from `node` end.
 * @param {BookGame} game
 * @param {number} node
 */
export function endOfLine(game, node) {
  let end = node;
  while (itemOf(game.nodes, end).children.length) end = itemOf(itemOf(game.nodes, end).children, 0);
  return end;
}

/**
 * What the board shows at a node.
 * @param {BookGame} game
 * @param {number} node
 * @returns {Scene}
 */
export function sceneAt(game, node) {
  const squares = Object.assign(
    {},
    ...lineTo(game, node).map((at) => itemOf(game.nodes, at).changes),
  );
  /** @type {Men} */
  const men = Object.fromEntries(Object.entries(squares).filter(([, man]) => man));
  const { move, check } = itemOf(game.nodes, node);
  return { game: game.game, men, last: move?.path, check };
}

/**
 * What to call a game in a list.
 * @param {BookGame} game
 */
export function gameName({ game, title, white, black, line, nodes }) {
  const untitled = `${nodes.length > 1 ? "Moves" : "Position"} at line ${line}`;
  return title ?? (white && black ? inOrderOfPlay(game, white, black).join(" v. ") : untitled);
}
