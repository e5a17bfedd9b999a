/**
 * @import { Standing } from "../../app/replies.js"
 * @typedef {Partial<Record<"game" | "theme" | "mine" | "from" | "rating" | "only", string>>} Choice
 */
import { count } from "../../app/words.js";

/**
 * What there is to do today, in a sentence.
 * @param {Standing} standing
 */
export function invitation({ due, new_left, new_today }) {
  if (due > 0) return `${due.toLocaleString("en")} due for practice.`;
  if (new_left === 0) return "Today’s practice is done.";
  return new_today > 0 ? `${count(new_left, "puzzle")} to go today.` : "Try today’s puzzles.";
}

/**
 * The address at which some puzzles are solved.
 * @param {Choice} choice
 */
export function solvingAddress(choice) {
  return `/practice/solve?${new URLSearchParams(choice)}`;
}
