/**
 * The page that `read --to html` writes: the book, and a board that follows the reader.
 *
 * @import { Step } from "../components/stepper.js"
 * @import { Edition as Data, Mark, Notation, SeenBoard } from "../app/replies.js"
 * @import { Spelling } from "./text.js"
 */
import { byId, fill, h } from "../app/dom.js";
import { holdScrollOnResize } from "../app/scroll.js";
import { capitalised, moveIn } from "../app/words.js";
import { Board } from "../board/board.js";
import { unsureRings } from "../board/pictured.js";
import { button, choice, menu } from "../components/controls.js";
import { stepper } from "../components/stepper.js";
import { Bookmark } from "./bookmark.js";
import { endOfLine, gameName, itemOf, sceneAt } from "./nodes.js";
import { BookText } from "./text.js";

/** @type {Record<Spelling, string>} */
const SPELLINGS = { printed: "As printed", descriptive: "Descriptive", algebraic: "Algebraic" };

class Edition {
  #games;
  #unplaced;
  #diagrams;
  #text;
  #board = new Board();
  #caption = h("p", { class: "caption" });
  #remarks = h("div", { class: "remarks" });
  #list;
  /** @type {Notation} */
  #notation;
  #at;

  /** @param {Data} book */
  constructor({ content, notation, pictures }) {
    this.#games = content.games;
    this.#unplaced = content.unplaced;
    this.#diagrams = content.diagrams;
    this.#at = new Bookmark(content.games);
    this.#notation = notation;
    this.#text = new BookText(content, {
      pictureUrl: (picture) => pictures[picture] ?? null,
      onChoose: (mark) => this.#choose(mark),
      onScrollTo: (mark) => this.#follow(mark),
    });
    /** @type {[string, string][]} */
    const names = this.#games.map((game, index) => {
      const status = game.status === "clean" ? "" : ` (${game.status})`;
      return [String(index), `${index + 1}. ${gameName(game)}${status}`];
    });
    this.#list = menu("Game", names, "0", (game) => this.#show(Number(game), 0));
    const [hasGames, [diagram]] = [this.#games.length > 0, this.#diagrams];
    const heading = h("h1", { class: "unseen" }, content.title);
    const desk = (hasGames || diagram) && this.#desk(hasGames ? this.#controls() : []);
    document.body.append(h("main", { class: "edition" }, heading, desk, this.#text.element));
    if (hasGames) {
      this.#spell(notation === "algebraic" ? notation : "printed");
      this.#show(0, 0, false);
    } else if (diagram) {
      this.#board.dress({ notation });
      this.#showDiagram(diagram);
    }
  }

  get #game() {
    return itemOf(this.#games, this.#at.game);
  }

  /** @param {HTMLElement[]} controls */
  #desk(controls) {
    const said = h("div", { class: "said", "aria-live": "polite" }, this.#caption, this.#remarks);
    const parts = [this.#board.element, ...controls, said];
    return h("section", { class: "desk", "aria-label": "The board" }, parts);
  }

  #controls() {
    /** @param {Step} step */
    const onStep = (step) => {
      const node = this.#at.after(step);
      if (node !== undefined) this.#show(this.#at.game, node);
    };
    const steps = stepper(new AbortController().signal, onStep, () => this.#board.flip());
    const chosen = this.#notation === "algebraic" ? this.#notation : "printed";
    const spellings = choice("Notation", SPELLINGS, chosen, (spelling) => this.#spell(spelling));
    // Once a choice is made with the pointer, the arrow keys belong to the game again.
    spellings.addEventListener("click", ({ detail }) => detail && setTimeout(releaseFocus));
    return [steps, h("div", { class: "settings" }, this.#list, spellings)];
  }

  /** @param {Spelling} spelling */
  #spell(spelling) {
    if (spelling !== "printed") this.#notation = spelling;
    this.#text.spell(spelling);
    this.#board.dress({ notation: this.#notation });
    this.#describe();
  }

  /** @param {Mark} mark */
  #choose({ game, node = 0, notes, unplaced = 0, diagram }) {
    if (diagram != null) return this.#showDiagram(itemOf(this.#diagrams, diagram));
    if (game == null)
      return fill(this.#remarks, h("p", { class: "doubt" }, `${this.#unplaced[unplaced]}.`));
    this.#show(game, node, false);
    this.#describe(notes);
  }

  /** @param {Mark} mark What has been scrolled to. */
  #follow({ game, node = 0, diagram = 0 }) {
    if (game != null) return this.#show(game, this.#games[game]?.nodes[node]?.parent ?? 0, false);
    this.#text.mark(-1, 0, { scroll: false });
    this.#showDiagram(itemOf(this.#diagrams, diagram));
  }

  /** @param {SeenBoard} diagram */
  #showDiagram(diagram) {
    this.#board.show(diagram);
    this.#board.draw(unsureRings(diagram.doubts));
    fill(this.#caption, h("i", {}, "Read from the picture."));
    fill(
      this.#remarks,
      diagram.doubts.length > 0 && h("p", { class: "doubt" }, "The ringed squares are unclear."),
    );
  }

  /**
   * @param {number} game
   * @param {number} node
   */
  #show(game, node, scroll = true) {
    this.#at.moveTo(game, node);
    this.#board.show(sceneAt(this.#game, node));
    this.#text.mark(game, node, { scroll });
    const list = this.#list.querySelector("select");
    if (list) list.value = String(game);
    this.#describe();
  }

  /** @param {number[]} [chosen] Notes to show besides those on the present move. */
  #describe(chosen = []) {
    const [{ nodes, notes }, { game, node }] = [this.#game, this.#at];
    const { state, children } = itemOf(nodes, node);
    const named = (/** @type {number} */ at) => {
      const move = nodes[at]?.move;
      return move ? `${move.number} ${moveIn(move, this.#notation)}` : "";
    };
    fill(this.#caption, h("b", {}, named(node)), " ", state && h("i", {}, `${state}.`));
    const endsHere = node === endOfLine(this.#game, 0);
    const said = notes.filter(
      (note, index) =>
        chosen.includes(index) || (note.node == null ? endsHere : note.node === node),
    );
    const ways = children.map((child) => button(named(child), () => this.#show(game, child)));
    fill(
      this.#remarks,
      said.map(({ kind, message }) =>
        h("p", { class: kind }, h("b", {}, `${capitalised(kind)}.`), ` ${message}.`),
      ),
      ways.length > 1 && h("div", { class: "ways", role: "group", "aria-label": "Next" }, ways),
    );
  }
}

function releaseFocus() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

holdScrollOnResize();
new Edition(JSON.parse(byId("book").textContent ?? ""));
