/**
 * The place in a book, as the browser keeps it and as the address names it.
 *
 * @import { Scroll } from "../../app/scroll.js"
 * @import { Side } from "../../board/types.js"
 * @import { Book } from "./book.js"
 * @import { Guesses } from "./guess.js"
 *
 * @typedef {object} Place Where a book was left.
 * @property {number} game
 * @property {number} node
 * @property {string} [query] What the address last said, which may be a move behind.
 * @property {Scroll} [scroll]
 * @property {number} [notesScroll] That of the list of notes, in pixels.
 * @property {Side} bottom
 * @property {number} [diagram] If one was on the board, and no game.
 * @property {Guesses} [guesses] If its moves were being guessed.
 */
import { keptPlace } from "../../app/place.js";
import { setAddress } from "../../app/router.js";
import { endOfLine, lineTo } from "../../edition/nodes.js";

/** Browsers refuse a page that changes its address at the rate of a held key. */
const ADDRESS_MILLISECONDS = 300;

/**
 * Where a book was last left, in any tab.
 * @param {Book} book
 * @param {AbortSignal} signal
 */
export function keptBookPlace({ opened }, signal) {
  /** @type {Place} */
  const fresh = { game: 0, node: 0, bottom: "white" };
  return keptPlace(signal, `book ${opened.id} ${opened.name}`, fresh, "localStorage");
}

/**
 * What has the address name a node, once the board has rested on it.
 * @param {Book} book
 * @param {Place} place
 * @param {AbortSignal} signal
 * @returns {(game: number, node: number) => void}
 */
export function addressWriter({ opened: { id } }, place, signal) {
  let timer = 0;
  return (game, node) => {
    const write = () => {
      if (signal.aborted) return;
      place.query = `game=${game}&node=${node}`;
      setAddress(`/books/${id}?${place.query}`);
    };
    clearTimeout(timer);
    timer = window.setTimeout(write, ADDRESS_MILLISECONDS);
  };
}

/**
 * The game and the node that an address names: by their numbers, or as the library does, by where the
 * game begins and a ply of its main line.
 * @param {URLSearchParams} query
 * @param {Book} book
 * @returns {[number, number] | undefined}
 */
export function placeNamed(query, { opened, content }) {
  const [game, node, at, ply] = ["game", "node", "at", "ply"].map((it) => Number(query.get(it)));
  if (!query.has("at")) return query.has("game") ? [game ?? 0, node ?? 0] : undefined;
  const found = opened.games.findLastIndex(({ place }) => place.offset <= (at ?? 0));
  const printed = content.games[found];
  return printed && [found, lineTo(printed, endOfLine(printed, 0))[ply ?? 0] ?? 0];
}
