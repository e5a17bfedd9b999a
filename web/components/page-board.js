/** @import { Handlers } from "../board/types.js" */
import { onPreference, preferences } from "../app/preferences.js";
import { Board } from "../board/board.js";

/**
 * A board that keeps to the user's preferences until `signal` aborts.
 * @param {AbortSignal} signal
 * @param {Handlers} [handlers]
 */
export function pageBoard(signal, handlers) {
  const board = new Board(handlers);
  const dress = () => {
    const { notation, names, "draughts-squares": squares } = preferences;
    board.dress({ notation, names, draughtsOnWhite: squares === "white" });
  };
  dress();
  onPreference("any", dress, signal);
  return board;
}
