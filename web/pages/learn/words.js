/** @import { StepPlace } from "../../app/replies.js" */

/**
 * A lesson's number as a book would print it.
 * @param {number} number Below 40.
 */
export function roman(number) {
  const units = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
  return "X".repeat(Math.floor(number / 10)) + units[number % 10];
}

/**
 * The address of a step.
 * @param {string} course
 * @param {StepPlace} place
 */
export function stepAddress(course, { lesson, step }) {
  return `/learn/${course}/${lesson}/${step}`;
}
