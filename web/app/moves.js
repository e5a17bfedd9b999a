/**
 * The server's positions and moves, and how they are put into words.
 *
 * @import { Game, Move, Side, Variant } from "./replies.js"
 * @import { NamedMove } from "./words.js"
 */
import { Layout, manName } from "../board/layout.js";
import { api } from "./api.js";
import { preferences } from "./preferences.js";
import { capitalised, moveIn } from "./words.js";

/**
 * The position after some moves, each an id or typed text. Rejects with the laws' refusal.
 * @param {string} position `chess`, `draughts` or a FEN.
 * @param {string[]} moves
 * @param {AbortSignal} [signal]
 * @param {Variant} [variant]
 */
export function positionAfter(position, moves, signal, variant) {
  return api("POST /position", { body: { position, moves, variant }, signal });
}

/**
 * A move as the user's notation writes it.
 * @param {NamedMove} move
 */
export function written(move) {
  return moveIn(move, preferences.notation);
}

/**
 * @param {Game} game
 * @returns {Side}
 */
export function firstToMove(game) {
  return game === "chess" ? "white" : "black";
}

/**
 * Whether a new move number begins with this move.
 * @param {Move} move
 */
export function opensMove(move) {
  return move.side === firstToMove(move.pdn ? "draughts" : "chess");
}

/**
 * `12.`, or `12…` for the second player.
 * @param {Move} move
 */
export function numberOf(move) {
  return `${move.number}${opensMove(move) ? "." : "…"}`;
}

/**
 * A move with its number: `12… P-K4`.
 * @param {Move} move
 */
export function numbered(move) {
  return `${numberOf(move)} ${written(move)}`;
}

/**
 * A line with its move numbers.
 * @param {Move[]} line
 */
export function writtenLine(line) {
  const number = (/** @type {Move} */ move) =>
    move === line[0] || opensMove(move) ? `${numberOf(move)}\u00a0` : "";
  return line.map((move) => number(move) + written(move)).join(" ");
}

/**
 * A move in words that a screen reader says well: "White knight from KKt1 to KB3."
 * @param {Move} move
 * @param {Side} bottom The side from which the board names its squares.
 */
export function spoken(move, bottom) {
  if (!move.man) return `${capitalised(move.side)} passes.`;
  const layout = new Layout(move.pdn ? "draughts" : "chess", bottom);
  const name = (/** @type {string} */ square) => layout.name(square, preferences.notation);
  const castles = move.san?.match(/^O-O(-O)?/);
  const clauses = [
    castles
      ? `${move.side} castles on the ${castles[1] ? "queen" : "king"}'s side`
      : `${manName(move.man)} from ${move.path.map(name).join(" to ")}`,
    move.taken?.length && `taking on ${move.taken.map(name).join(" and ")}`,
    move.becomes && `and becomes a ${manName(move.becomes)}`,
    move.san?.endsWith("+") && "check",
  ];
  return `${capitalised(clauses.filter(Boolean).join(", "))}.`;
}
