/**
 * A game in progress, as the server tells it. This module holds no code.
 *
 * @import { Position } from "../../app/moves.js"
 * @import { Man, Side } from "../../board/types.js"
 *
 * @typedef {object} Player
 * @property {string} name
 * @property {boolean} engine
 * @property {number | null} milliseconds The time left, if there is a clock.
 * @property {Man[]} captured
 *
 * @typedef {object} Conditions
 * @property {string} laws
 * @property {string | null} clock
 * @property {string | null} odds
 * @property {string | null} ballot
 * @property {boolean} blindfold
 * @property {boolean} coach
 *
 * @typedef {object} Progress
 * @property {number} id
 * @property {number} revision
 * @property {string} start A FEN.
 * @property {{name: string} | null} opening
 * @property {Conditions} conditions
 * @property {Record<Side, Player>} players
 * @property {string | null} ending
 * @property {string | null} claim The ground on which a draw may be claimed.
 * @property {Side | null} offer The side whose offer of a draw stands.
 * @property {string | null} obligation What a touch has bound the player to do.
 * @property {boolean} adjusting
 * @property {boolean} moves_twice
 * @property {boolean} undoable
 * @property {number} peeks
 *
 * @typedef {Position & Progress} Sitting
 */

export {};
