/**
 * @import { Block, BookContent, Mark, Notation } from "../app/replies.js"
 *
 * @typedef {Notation | "printed"} Spelling How the moves in the text are written.
 *
 * @typedef {object} TextHandlers
 * @property {(mark: Mark) => unknown} onChoose A move, position or note was chosen.
 * @property {(picture: number) => string | null} [pictureUrl]
 * @property {(mark: Mark) => unknown} [onScrollTo] The marked game has been scrolled out of sight,
 *   and this is the first of another that is in sight, or else a diagram that is.
 */
import { h } from "../app/dom.js";
import { moveIn } from "../app/words.js";
import { pictured } from "../board/pictured.js";
import { itemOf } from "./nodes.js";

/** From the gravest, which gives a mark its colour. */
const NOTE_KINDS = ["stop", "doubt", "repair", "mistake"];

/** A table with longer lines scrolls on a telephone, so the keyboard must be able to reach it. */
const NARROW_LINE = 56;

/**
 * A book's own text, in which every move can be chosen. The page must hold `text.css`.
 *
 *     const text = new BookText(content, { onChoose: ({ game, node }) => show(game, node) });
 *     text.mark(0, 12);
 */
export class BookText {
  element = h("article", { class: "book-text", "data-long": true });
  #content;
  #handlers;
  /** @type {Map<HTMLElement, Mark>} */
  #marks = new Map();
  /** @type {Map<Node, [Text, printed: string]>} The text after each mark in a table. */
  #following = new Map();
  /** @type {HTMLElement[][]} Each game's marks, in the order of the text. */
  #ofGame;
  /** @type {Map<number | undefined, HTMLElement>} By the number of its picture. */
  #figures = new Map();
  #boardsOf;
  /** @type {{game: number, elements: HTMLElement[]}} */
  #current = { game: -1, elements: [] };

  /**
   * @param {BookContent} content
   * @param {TextHandlers} handlers
   */
  constructor(content, handlers) {
    this.#content = content;
    this.#handlers = handlers;
    this.#ofGame = content.games.map(() => []);
    this.#boardsOf = Map.groupBy(content.diagrams, ({ picture }) => picture);
    for (const block of content.blocks) this.element.append(this.#block(block));
    this.spell("printed");
    this.element.addEventListener("click", (event) => this.#choose(event));
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Enter" || event.key === " ") this.#choose(event);
    });
    if (handlers.onScrollTo) this.#watchScrolling(handlers.onScrollTo);
  }

  /**
   * Marks the move that is on the board.
   * @param {number} game
   * @param {number} node
   * @param {{scroll?: boolean}} [options] Whether to bring it into sight.
   */
  mark(game, node, { scroll = true } = {}) {
    for (const element of this.#current.elements) element.removeAttribute("aria-current");
    const all = this.#ofGame[game] ?? [];
    const elements = all.filter((element) => element.dataset.node === String(node));
    for (const element of elements) element.setAttribute("aria-current", "step");
    this.#current = { game, elements };
    if (scroll) this.#reveal(elements[0] ?? (node === 0 ? all[0] : undefined));
  }

  /**
   * Brings a mark into sight.
   * @param {(mark: Mark) => unknown} isWanted
   */
  reveal(isWanted) {
    this.#reveal([...this.#marks].find(([, mark]) => isWanted(mark))?.[0]);
  }

  /** @param {number | undefined} picture */
  figureOf(picture) {
    return this.#figures.get(picture);
  }

  /** @param {number} picture */
  revealPicture(picture) {
    this.#reveal(this.figureOf(picture));
  }

  /**
   * Rewrites every move. Tables keep their columns.
   * @param {Spelling} spelling
   */
  spell(spelling) {
    for (const [element, mark] of this.#marks) {
      const game = mark.game == null || mark.unread ? undefined : this.#content.games[mark.game];
      const move = game?.nodes[mark.node ?? 0]?.move;
      if (!move) continue;
      const read = moveIn(move, spelling === "printed" ? "descriptive" : spelling);
      const rewritten = mark.continued ? "" : read;
      const text = spelling === "printed" && mark.text ? mark.text : rewritten;
      element.textContent = text;
      const [following, printed] = this.#following.get(element) ?? [];
      if (following) following.data = realigned(mark.text, text, printed ?? "");
    }
  }

  /** @param {HTMLElement | undefined} element */
  #reveal(element) {
    const { top = 0, bottom = 0 } = element?.getBoundingClientRect() ?? {};
    const isFar = bottom < 0 || top > innerHeight;
    element?.scrollIntoView({ block: isFar ? "center" : "nearest", inline: "nearest" });
  }

  /** @param {Event} event */
  #choose(event) {
    const element = event.target instanceof Element && event.target.closest(".mark");
    const mark = element instanceof HTMLElement && this.#marks.get(element);
    if (!mark) return;
    event.preventDefault();
    this.#handlers.onChoose(mark);
  }

  /** @param {Block} block */
  #block({ kind, runs, picture }) {
    const printed = runs.map((run) => (typeof run === "string" ? run : run.text)).join("");
    const src = picture != null && this.#handlers.pictureUrl?.(picture);
    if (src) {
      const boards = this.#boardsOf.get(picture) ?? [];
      const image = pictured(h("img", { src, alt: printed.slice(1, -1), loading: "lazy" }), boards);
      const mark = runs.find((run) => typeof run !== "string");
      const figure = h("figure", {}, mark ? this.#mark(mark, image) : image);
      this.#figures.set(picture, figure);
      return figure;
    }
    const tag = kind === "heading" ? "h2" : kind === "set" ? "pre" : "p";
    const pieces = runs.flatMap((run) => {
      if (typeof run !== "string") return this.#mark(run);
      return tag === "pre" ? new Text(run) : italicised(run);
    });
    const isWide = tag === "pre" && printed.split("\n").some((line) => line.length > NARROW_LINE);
    const element = h(tag, { class: kind === "centred" && kind, tabindex: isWide && 0 }, pieces);
    for (const [index, piece] of pieces.entries()) {
      const next = pieces[index + 1];
      if (tag === "pre" && next instanceof Text) this.#following.set(piece, [next, next.data]);
    }
    return element;
  }

  /**
   * @param {Mark} mark
   * @param {HTMLElement} [picture] What stands for it, in place of its text.
   */
  #mark(mark, picture) {
    const { text, game, node, notes = [], unread, unplaced } = mark;
    const said =
      game == null
        ? []
        : notes.map((note) => itemOf(itemOf(this.#content.games, game).notes, note));
    const gravest = gravestOf(said);
    const others = game == null ? [] : itemOf(this.#ofGame, game);
    const classes = [
      "mark",
      picture?.className,
      gravest,
      node === 0 && !unread && "position",
      !text && "missing",
    ];
    const attributes = {
      class: classes.filter(Boolean).join(" "),
      role: "button",
      // The arrow keys step through a game, so only its head and its notes are tab stops.
      tabindex: others.length === 0 || gravest ? 0 : -1,
      title:
        unplaced != null
          ? `${this.#content.unplaced[unplaced]}.`
          : said.map((note) => `${note.message}.`).join("\n") || null,
      "data-game": game,
      "data-node": unread ? null : node,
      "data-unplaced": unplaced,
    };
    const element = h("span", attributes, picture ? [...picture.children] : text);
    others.push(element);
    this.#marks.set(element, mark);
    return element;
  }

  /** @param {(mark: Mark) => unknown} onScrollTo */
  #watchScrolling(onScrollTo) {
    /** @type {Set<Element>} */
    const inSight = new Set();
    const observer = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        inSight[isIntersecting ? "add" : "delete"](target);
      }
      if (this.#ofGame[this.#current.game]?.some((element) => inSight.has(element))) return;
      const seen = [...this.#marks].flatMap(([it, mark]) => (inSight.has(it) ? mark : []));
      const first = seen.find((it) => it.game != null) ?? seen.find((it) => it.diagram != null);
      if (first) onScrollTo(first);
    });
    for (const element of this.#marks.keys()) observer.observe(element);
  }
}

/** @param {{kind: string}[]} notes */
export function gravestOf(notes) {
  return NOTE_KINDS.find((kind) => notes.some((note) => note.kind === kind));
}

/**
 * Prose with italics where a typist has marked them: `_thus_`, or `_=thus=_`.
 * @param {string} words
 */
function italicised(words) {
  const parts = words.split(/(?<!\w)_=?([^_]+?)=?_(?!\w)/);
  return parts.map((part, index) => (index % 2 ? h("i", {}, part) : new Text(part)));
}

/**
 * The text after a rewritten move, with its first gap made to take up the difference.
 * @param {string} printed
 * @param {string} written
 * @param {string} following
 */
function realigned(printed, written, following) {
  if (written === printed || !printed) return following;
  const room = printed.replace(/./g, " ");
  if (printed.includes("\n")) return room.slice(room.indexOf("\n")) + following;
  const slack = printed.length - written.length;
  // A footnote's mark or a comma stays beside its move, so a wide gap is sought first.
  const gap = /^.* {2}/.test(following) ? /^(.*?)( {2,})/ : /^(.*?)( )/;
  const resized = (/** @type {string} */ spaces) => " ".repeat(Math.max(1, spaces.length + slack));
  return following.replace(gap, (_, before, spaces) => before + resized(spaces));
}
