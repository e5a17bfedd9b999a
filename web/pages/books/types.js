/**
 * The shapes of the books' routes. This module holds no code.
 *
 * @import { Game } from "../../board/types.js"
 * @import { BookContent } from "../../edition/types.js"
 *
 * @typedef {{id: number, revision: number, name: string, size: number, corrections: number}} Spine
 * @typedef {"white-wins" | "black-wins" | "draw"} Value
 *
 * @typedef {object} Place
 * @property {number | null} line
 * @property {number | null} page
 * @property {string} address What a fix calls it.
 * @property {number} offset It grows through the book.
 *
 * @typedef {object} Details What correcting a game takes, beside what the text shows of it.
 * @property {string} fen Its start.
 * @property {Value | null} claim
 * @property {Value | null} verdict
 * @property {Place} place
 * @property {Record<string, Place>} places Where each node's move is printed.
 * @property {{place: Place, printed: string, candidates: string[]}[]} notes
 *
 * @typedef {object} Contents
 * @property {boolean} pdf
 * @property {BookContent} content
 * @property {Details[]} games
 * @property {{game: Game, plies: number, place: Place}[]} unplaced
 * @property {{fix: string, idle: boolean, place: Place | null}[]} fixes
 * @typedef {Spine & Contents} Opened
 *
 * @typedef {object} Spot A printed move that may be corrected.
 * @property {number} game
 * @property {number} before The node that it is played from.
 * @property {Place} place
 * @property {string} printed Empty if the book leaves the move out.
 * @property {string[]} candidates The ids of the readings that stand.
 */

export {};
