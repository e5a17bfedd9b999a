/**
 * The shapes of the glossary's routes. This module holds no code.
 *
 * @import { Game, Men, Square } from "../../board/types.js"
 *
 * @typedef {{term: string, game: Game, name: string}} Headword
 *
 * @typedef {object} Diagram
 * @property {Men} men
 * @property {Square[]} marked
 * @property {Square[]} path Of the last move.
 * @property {string} caption
 * @property {string | null} fen If a game could be played from it.
 *
 * @typedef {object} Details
 * @property {string[]} also
 * @property {string} definition
 * @property {Headword[]} related
 * @property {{lesson: string, step: number, title: string}[]} lessons
 * @property {Diagram} diagram
 * @typedef {Headword & Details} Entry
 *
 * @typedef {{terms: Entry[], suggestions: Headword[]}} Found
 */

export {};
