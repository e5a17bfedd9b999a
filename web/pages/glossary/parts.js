/**
 * What the index and an entry's own page share.
 *
 * @import { Shape } from "../../board/types.js"
 * @import { GlossaryEntry, Headword } from "../../app/replies.js"
 */
import { h } from "../../app/dom.js";
import { pageBoard } from "../../components/page-board.js";
import { shapesOf } from "../../components/terms.js";

/** @param {Headword} headword */
export function entryLink({ term, game, name }) {
  return h("a", { href: `/glossary/${term}?game=${game}` }, name);
}

/**
 * Links with commas between.
 * @param {HTMLElement[]} links
 */
export function series(links) {
  return links.flatMap((link, index) => (index > 0 ? [", ", link] : [link]));
}

/**
 * What is said when no entry fits.
 * @param {string} word
 * @param {Headword[]} suggestions
 */
export function nothingFor(word, suggestions) {
  const offer = suggestions.length > 0 && [" Perhaps ", ...series(suggestions.map(entryLink)), "?"];
  return [`The glossary has nothing for “${word}”.`, ...(offer || [])];
}

/**
 * An entry's example, with its squares tinted, and arrows for what bears on what or else the last move.
 * @param {GlossaryEntry} entry
 * @param {AbortSignal} signal
 */
export function example({ term, game, name, diagram: { men, marked, path } }, signal) {
  const board = pageBoard(signal, { label: `Example of ${name} at ${game}` });
  board.show({ game, men, last: marked });
  const bearings = shapesOf({ term, squares: marked }).filter((shape) => shape.path.length > 1);
  /** @type {Shape[]} */
  const move = path.length > 1 ? [{ path, tone: "idea" }] : [];
  board.draw(bearings.length > 0 ? bearings : move);
  return board.element;
}
