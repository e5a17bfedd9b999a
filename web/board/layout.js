/** @import { Game, Man, Notation, Side, Square } from "./types.js" */
import { UNIT } from "./svg.js";

const FILE_LETTERS = "abcdefgh";
const FILE_NAMES = ["QR", "QKt", "QB", "Q", "K", "KB", "KKt", "KR"];

/** The numbers of the eight rows, or the eight columns. */
export const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];

/**
 * @param {Side} side
 * @returns {Side}
 */
export function adversary(side) {
  return side === "white" ? "black" : "white";
}

/**
 * @param {Man} man
 * @returns {Side}
 */
export function sideOf(man) {
  return man.startsWith("white") ? "white" : "black";
}

/**
 * What players call a man: "white knight".
 * @param {Man} man
 */
export function manName(man) {
  return man.replace("crowned", "king").replace("-", " ");
}

/** Where each square is drawn and what it is called, with one side at the bottom. */
export class Layout {
  /** @type {Map<Square, {column: number, row: number}>} */
  #places = new Map();

  /**
   * @param {Game} game
   * @param {Side} bottom
   */
  constructor(game, bottom) {
    this.game = game;
    this.bottom = bottom;
    for (const row of EIGHT) {
      for (const column of EIGHT) {
        const square = this.at(column, row);
        if (square) this.#places.set(square, { column, row });
      }
    }
  }

  /**
   * The square at a place counted from the top left, if the game uses one there.
   * @param {number} column
   * @param {number} row
   * @returns {Square | null}
   */
  at(column, row) {
    if (Math.min(column, row) < 0 || Math.max(column, row) > 7) return null;
    const [file, rank] = this.bottom === "white" ? [column, 7 - row] : [7 - column, row];
    if (this.game === "chess") return `${FILE_LETTERS[file]}${rank + 1}`;
    return (file + rank) % 2 === 0 ? String((7 - rank) * 4 + Math.floor(file / 2) + 1) : null;
  }

  /**
   * The top left corner of a square.
   * @param {Square} square
   */
  corner(square) {
    const { column, row } = this.#places.get(square) ?? { column: 0, row: 0 };
    return { x: column * UNIT, y: row * UNIT };
  }

  /** @param {Square} square */
  centre(square) {
    const { x, y } = this.corner(square);
    return { x: x + UNIT / 2, y: y + UNIT / 2 };
  }

  /**
   * What `side` calls a square.
   * @param {Square} square
   * @param {Notation} notation
   * @param {Side} [side]
   */
  name(square, notation, side = this.bottom) {
    if (this.game === "draughts" || notation === "algebraic") return square;
    const rank = Number(square[1]);
    const file = FILE_NAMES[FILE_LETTERS.indexOf(square.charAt(0))];
    return `${file}${side === "white" ? rank : 9 - rank}`;
  }
}
