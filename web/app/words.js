/**
 * Wording that needs neither the server nor the shell, so that a book's edition can carry it.
 *
 * @import { Game, Move, Notation } from "./replies.js"
 * @typedef {Pick<Move, "id" | "san" | "descriptive" | "pdn">} NamedMove
 */

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * "1 game", "2,000 games".
 * @param {number} number
 * @param {string} noun
 * @param {string} [plural]
 */
export function count(number, noun, plural = `${noun}s`) {
  return `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;
}

/**
 * Printers' quotation marks in place of the typewriter's.
 * @param {string} text
 */
export function curled(text) {
  return text
    .replace(/(^|[\s(])"(?=\S)/g, "$1“")
    .replaceAll('"', "”")
    .replaceAll("'", "’");
}

/**
 * A move as a notation writes it.
 * @param {NamedMove} move
 * @param {Notation} notation
 */
export function moveIn(move, notation) {
  return move.pdn ?? (notation === "algebraic" ? move.san : move.descriptive) ?? move.id;
}

/**
 * Two players in the order of a game's score, which begins with the one who moves first.
 * @param {Game} game
 * @param {string} white
 * @param {string} black
 */
export function inOrderOfPlay(game, white, black) {
  return game === "chess" ? [white, black] : [black, white];
}

/**
 * A result as a book prints it: `½–½`.
 * @param {string} result
 */
export function printedResult(result) {
  return result.replaceAll("1/2", "½").replace("-", "–");
}
