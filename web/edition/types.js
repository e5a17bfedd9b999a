/**
 * The shape of a book, as `edition::content` gives it. This module holds no code.
 *
 * @import { Game, Man, Notation, Square } from "../board/types.js"
 *
 * @typedef {Notation | "printed"} Spelling How the moves in the text are written.
 *
 * @typedef {object} Mark A stretch of text that can be chosen.
 * @property {string} text As printed; empty for a move that the book leaves out.
 * @property {number} [game] Its game, by its place in the book.
 * @property {number} [node] The position that it stands for. Node 0 is the start.
 * @property {number[]} [notes] The game's notes that are about it.
 * @property {boolean} [unread] The reading stopped here, so the node is the one before.
 * @property {boolean} [continued] It began in the block before.
 * @property {number} [unplaced] Instead of a game: play whose start the book does not give.
 *
 * @typedef {object} Block
 * @property {"heading" | "prose" | "centred" | "set"} kind A set block keeps its spacing.
 * @property {(string | Mark)[]} runs
 * @property {number} [picture] The picture that it stands for.
 *
 * @typedef {object} BookMove
 * @property {string} id
 * @property {string} number `12.`, or `12...` for the second player.
 * @property {Square[]} path
 * @property {string} [san]
 * @property {string} [descriptive]
 * @property {string} [pdn]
 *
 * @typedef {object} BookNode
 * @property {number | null} parent
 * @property {number[]} children The main continuation, then its alternatives.
 * @property {Record<Square, Man | null>} changes How its men differ from its parent's.
 * @property {Square | null} check
 * @property {string | null} state Who is to move at the start, or how the laws end the game.
 * @property {BookMove} [move]
 *
 * @typedef {object} BookNote
 * @property {"repair" | "doubt" | "stop" | "mistake"} kind
 * @property {string} message
 * @property {number | null} node
 *
 * @typedef {object} BookGame
 * @property {Game} game
 * @property {string | null} title
 * @property {string | null} white
 * @property {string | null} black
 * @property {number} line
 * @property {"clean" | "repaired" | "doubtful" | "broken"} status
 * @property {BookNote[]} notes
 * @property {BookNode[]} nodes
 *
 * @typedef {{title: string, blocks: Block[], games: BookGame[]}} BookContent
 */

export {};
