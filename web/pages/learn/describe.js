/**
 * @import { Layout } from "../../board/layout.js"
 * @import { Square } from "../../board/types.js"
 * @import { Step } from "../../app/replies.js"
 */
import { preferences } from "../../app/preferences.js";
import { manName } from "../../board/layout.js";
import { UNIT } from "../../board/svg.js";

/** More men than this are better met square by square than heard as a list. */
const MOST_MEN_LISTED = 10;

/**
 * What a glance at the board would tell, for a screen reader.
 * @param {Pick<Step, "scene" | "marked" | "asks">} step
 * @param {Layout} layout
 */
export function describeBoard({ scene, marked, asks }, layout) {
  const name = (/** @type {Square} */ square) => layout.name(square, preferences.notation);
  // Where the name is the question, the square is given by its place instead.
  const place = (/** @type {Square} */ square) => {
    const { x, y } = layout.corner(square);
    return `column ${x / UNIT + 1} from your left, row ${8 - y / UNIT} from your side`;
  };
  const men = Object.entries(scene.men).map(([at, man]) => `${manName(man)} on ${name(at)}`);
  const sentences = [
    `You sit on the ${layout.bottom} side of the board.`,
    men.length > 0 && men.length <= MOST_MEN_LISTED && `On it: ${men.join(", ")}.`,
    marked.length > 0 && `Marked: ${marked.map(asks.kind === "name" ? place : name).join(", ")}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
