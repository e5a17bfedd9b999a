/**
 * @typedef {object} Preferences
 * @property {import("../board/types.js").Notation} notation
 * @property {string} level
 * @property {"dark" | "white"} draughts-squares
 * @property {"auto" | "light" | "dark"} theme
 * @property {"edge" | "squares" | "none"} names
 */
import { byId } from "./dom.js";

/**
 * What the server sent with the shell.
 * @type {{preferences: Preferences, warning: string | null, largest_upload: number,
 *   terms: string[]}}
 */
export const boot = JSON.parse(byId("boot").textContent ?? "");
