/**
 * @import { Game, Grade, Remark } from "../app/replies.js"
 * @import { Shape, Tone } from "../board/types.js"
 */
import { boot } from "../app/boot.js";
import { h, unbroken } from "../app/dom.js";

/** The longest come first, so that "double check" is not taken for "check". */
const LINKED = boot.terms.toSorted((a, b) => b.length - a.length);
/** Terms in which the first man bears on the others, and so are drawn as arrows. */
const BEARING = /^(fork|attack|counter-attack|pin|skewer|direct-check|discovered-attack)$/;
const ALARMING = /check|mate$|en-prise|block/;

/** @type {Record<Grade, {glyph: string, tone: Tone}>} */
export const GRADES = {
  good: { glyph: "!", tone: "good" },
  inaccuracy: { glyph: "?!", tone: "wary" },
  mistake: { glyph: "?", tone: "bad" },
  blunder: { glyph: "??", tone: "bad" },
};

/**
 * A link to a term's entry in the glossary.
 * @param {string} term Its id.
 * @param {Game | undefined} game The two share many words, with other meanings.
 * @param {string} [text]
 */
export function termLink(term, game, text = term.replaceAll("-", " ")) {
  const href = `/glossary/${encodeURIComponent(term)}${game ? `?game=${game}` : ""}`;
  return h("a", { class: "term", href }, text);
}

/**
 * One of the coach's sentences, with each term in it linked where it is first named.
 * @param {string} text
 * @param {Game} game
 * @param {string | null} [subject] A term to link at the end, if the sentence does not name it.
 */
export function withTerms(text, game, subject) {
  /** @type {(HTMLElement | string)[]} */
  const parts = [text];
  for (const term of subject ? new Set([subject, ...LINKED]) : LINKED) {
    const stem = term
      .replace("checkmate", "(?:check)?mate")
      .replace(/(e|ing)$/, "")
      .replaceAll("-", "[- ]");
    const named = new RegExp(`\\b(${stem}(?:e|e?s|n?ed|n?ing)?)\\b(.*)`, "is");
    const at = parts.findIndex((part) => typeof part === "string" && named.test(part));
    const [before = "", name, after = ""] = String(parts[at]).split(named);
    if (at >= 0) parts.splice(at, 1, before, termLink(term, game, name), after);
    else if (term === subject)
      parts.push(" ", h("small", { class: "unbroken" }, "(", termLink(term, game), ")"));
  }
  return parts.flatMap((part) => (typeof part === "string" ? unbroken(part) : part));
}

/**
 * How a remark is drawn on the board.
 * @param {Pick<Remark, "term" | "squares">} remark
 * @returns {Shape[]}
 */
export function shapesOf({ term, squares }) {
  const [actor, ...others] = squares;
  // A threat lists the squares that it would move to, and then its man.
  if (term === "threat")
    return [{ path: [...squares.slice(-1), ...squares.slice(0, -1)], tone: "bad" }];
  const tone = ALARMING.test(term) ? "bad" : "idea";
  if (!actor || others.length === 0 || !BEARING.test(term)) {
    return squares.map((square) => ({ path: [square], tone }));
  }
  return others.map((square) => ({ path: [actor, square], tone }));
}
