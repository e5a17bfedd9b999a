/**
 * The shapes that the board is given. This module holds no code.
 *
 * @typedef {import("../app/replies.js").Game} Game
 * @typedef {import("../app/replies.js").Side} Side
 * @typedef {import("../app/replies.js").Notation} Notation
 * @typedef {import("../app/replies.js").Square} Square
 * @typedef {import("../app/replies.js").Man} Man
 * @typedef {import("../app/replies.js").Men} Men
 * @typedef {"good" | "bad" | "wary" | "idea"} Tone
 *
 * @typedef {object} Route What the board must know of a legal move.
 * @property {string} id
 * @property {Square[]} path The square that the man leaves, then each that it lands on.
 * @property {Square[]} [taken] The men that it takes, in order.
 * @property {Man | null} [becomes] What the man turns into on arriving.
 *
 * @typedef {object} Scene What stands on the board, and what may be done there.
 * @property {Game} game
 * @property {Men} men
 * @property {Side} [turn]
 * @property {Square[]} [last] The path of the move that led here.
 * @property {Square | null} [check] The king in check.
 * @property {Route[]} [legal]
 *
 * @typedef {object} Shape A ring on one square, or an arrow along several.
 * @property {Square[]} path
 * @property {Tone} [tone]
 *
 * @typedef {object} Look
 * @property {Side} bottom The side that sits nearest, and from which squares are named.
 * @property {Notation} notation
 * @property {"edge" | "squares" | "none"} names Where the squares' names are printed.
 * @property {boolean} draughtsOnWhite
 * @property {boolean} blindfold Whether the men are hidden.
 *
 * @typedef {object} Handlers
 * @property {string} [label] What a screen reader calls the board.
 * @property {(text: string) => unknown} [onMove] Gets a legal move's id, or else the two squares
 *   of an attempt for the laws to refuse. The board is put back as it was unless a new scene has
 *   been shown by the time that this settles.
 * @property {(square: Square) => unknown} [onTouch] A man of either side was pressed.
 * @property {(before: Scene, scene: Scene) => unknown} [onShow] The men are about to change.
 * @property {(square: Square) => unknown} [onPoint] Gets each press first; `true` consumes it.
 * @property {(from: Square, to: Square | null) => void} [onShift] With `free` input: a man was
 *   carried to a square, or off the board.
 */

export {};
