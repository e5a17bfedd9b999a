/** @import { Handlers, Scene } from "../board/types.js" */
import { onPreference, preferences } from "../app/preferences.js";
import { sound } from "../app/sounds.js";
import { Board } from "../board/board.js";

/**
 * A board that keeps to the user's preferences until `signal` aborts, and sounds its moves.
 * @param {AbortSignal} signal
 * @param {Handlers} [handlers]
 */
export function pageBoard(signal, handlers) {
  const board = new Board({ ...handlers, onShow: soundMove });
  const dress = () => {
    const { notation, names, "draughts-squares": squares } = preferences;
    board.dress({ notation, names, draughtsOnWhite: squares === "white" });
  };
  dress();
  onPreference("any", dress, signal);
  return board;
}

/**
 * @param {Scene} before
 * @param {Scene} scene It makes no sound unless its last move could be made on the one before.
 */
function soundMove(before, { men, last = [], check }) {
  const [from = "", to] = [last[0], last.at(-1)];
  if (!before.men[from] || !to || !men[to] || (men[from] && from !== to) || last.length < 2) return;
  const hasTaken = Object.keys(men).length < Object.keys(before.men).length;
  sound(check ? "check" : hasTaken ? "capture" : "move");
}
