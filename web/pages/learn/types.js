/**
 * The shapes of the courses' routes. This module holds no code.
 *
 * @import { Game, Man, Men, Notation, Scene, Side, Square } from "../../board/types.js"
 *
 * @typedef {{lesson: string, step: number}} Place
 *
 * @typedef {object} Heading
 * @property {string} id
 * @property {number} number
 * @property {string} title
 * @property {string} summary
 * @property {number} exercises
 * @property {number} solved
 * @property {number | null} bookmark The step at which to take it up, unless it is finished.
 *
 * @typedef {object} Course
 * @property {Game} game
 * @property {string} title
 * @property {Heading[]} lessons
 * @property {Place | null} next
 * @property {Place[]} due
 * @property {number} waiting How many missed exercises will fall due later.
 *
 * @typedef {{solved: boolean | null}} Mark `null` for a page, which cannot be solved.
 * @typedef {Heading & {game: Game, course: string, steps: Mark[], following: Heading | null}} Lesson
 *
 * @typedef {object} Span
 * @property {string} text
 * @property {boolean} [example]
 * @property {string} [term]
 * @property {Square} [square]
 * @property {Square[]} [path] Of a move.
 * @property {Men} [men] As that move leaves them.
 * @typedef {{item: boolean, spans: Span[]}[]} Prose
 *
 * @typedef {object} Asks
 * @property {"nothing" | "choice" | "name" | "square" | "squares" | "places" | "move"} kind
 * @property {string[]} [choices]
 * @property {Notation} [notation] That in which a square is to be named.
 * @property {Man} [man] The kind of man to be placed.
 * @property {string} [men] Those men, in words.
 * @property {number} [count]
 *
 * @typedef {"unclear" | "wrong" | "sound" | "solved"} Grade
 *
 * @typedef {object} Step
 * @property {Prose} text
 * @property {Prose} hint
 * @property {Scene} scene
 * @property {Side} bottom
 * @property {Square[]} marked
 * @property {Asks} asks
 * @property {string | null} standing
 * @property {string[]} trail
 * @property {{grade: Grade, text: Prose, paths: Square[][]}} [verdict]
 * @property {{text: string, paths: Square[][]}} [solution]
 */

export {};
