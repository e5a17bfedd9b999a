/**
 * @import { Scene } from "../../app/replies.js"
 * @import { Reading } from "./reading.js"
 *
 * @typedef {object} Guesses
 * @property {string} side For whom they are made: `white`, `black` or `both`.
 * @property {number} right
 * @property {number} asked
 */
import { announce } from "../../app/announcer.js";
import { ApiError } from "../../app/api.js";
import { fill, h } from "../../app/dom.js";
import { spoken, written } from "../../app/moves.js";
import { sleep } from "../../app/tasks.js";
import { button, choice } from "../../components/controls.js";
import { MoveEntry } from "../../components/move-entry.js";
import { itemOf } from "../../edition/nodes.js";

const SIDES = { white: "White", black: "Black", both: "Both" };
/** Long enough to see one move before its answer is made. */
const REPLY_MILLISECONDS = 600;

/** Guess-the-move along the line on the board, with the rest of the game blanked in the text. */
export class Guessing {
  element = h("div", { class: "stack task" });
  #reading;
  #game;
  #line;
  /** How many plies of the line are on the board. */
  #ply;
  #guesses;
  /** How the board was turned before. */
  #bottom;

  /** @type {Scene | undefined} The position that is waiting for a guess. */
  #asked;
  /** Counts the questions, so that an answer from the server to an old one is dropped. */
  #turn = 0;
  #verdict = h("p", { role: "status" }, "Make the move that you think the book plays.");
  #controls = h("div", { class: "stack" });
  #entry = new MoveEntry(
    (text) => this.#guess(text),
    () => this.#asked?.legal ?? [],
  );

  /**
   * Begins from the position on the board or, at the end of a line, from the start.
   * @param {Reading} reading
   * @param {Guesses} [guesses] Those made so far.
   */
  constructor(reading, guesses = { side: "", right: 0, asked: 0 }) {
    this.#guesses = guesses;
    const { game, node, line } = reading.at;
    this.#reading = reading;
    this.#game = game;
    this.#line = line;
    this.#bottom = reading.board.bottom;
    this.#ply = node === line.at(-1) ? 0 : line.indexOf(node);
    fill(this.element, this.#verdict, this.#controls);
    reading.begin(this);
    reading.place.guesses = guesses;
    this.#start();
  }

  /** @param {string} text */
  onMove(text) {
    return this.#entry.submit(text);
  }

  end() {
    this.#turn++;
    this.#reading.place.guesses = undefined;
    this.#blank([]);
    this.#reading.board.dress({ bottom: this.#bottom });
  }

  async #start() {
    const begun = this.#turn;
    const { turn } = await this.#reading.book.position(this.#game, itemOf(this.#line, this.#ply));
    if (begun !== this.#turn) return;
    if (!this.#guesses.side) this.#reading.board.dress({ bottom: turn });
    this.#guesses.side ||= turn;
    const sides = choice("Guess for", SIDES, this.#guesses.side, (side) => {
      this.#guesses.side = side;
      if (side !== "both") this.#reading.board.dress({ bottom: side });
      return this.#ask();
    });
    sides.classList.add("bare");
    const deeds = h(
      "div",
      { class: "row" },
      button("Show me", () => this.#asked && this.#answer(undefined)),
      button("Stop", () => this.#reading.finish()),
    );
    fill(this.#controls, this.#entry.element, h("div", { class: "row apart" }, sides, deeds));
    await this.#ask();
  }

  /** @returns {Promise<void>} */
  async #ask() {
    const [reading, node, turn] = [this.#reading, itemOf(this.#line, this.#ply), ++this.#turn];
    this.#asked = undefined;
    reading.show(this.#game, node);
    this.#blank(this.#line.slice(0, this.#ply + 1));
    if (this.#ply === this.#line.length - 1) return this.#conclude();
    const position = await reading.book.position(this.#game, node);
    const isTheirs = this.#guesses.side !== "both" && this.#guesses.side !== position.turn;
    if (isTheirs) await sleep(REPLY_MILLISECONDS);
    if (turn !== this.#turn) return;
    if (isTheirs) {
      this.#ply++;
      return this.#ask();
    }
    const last = position.played.at(-1);
    if (last) announce(spoken(last, reading.board.bottom));
    this.#asked = position;
    reading.board.show(position, "moves");
  }

  /** @param {string} text */
  async #guess(text) {
    if (!this.#asked)
      throw new ApiError({ kind: "refused", message: "Wait for the other side's move." });
    const turn = this.#turn;
    const { played } = await this.#reading.book.position(
      this.#game,
      itemOf(this.#line, this.#ply),
      text,
    );
    if (turn === this.#turn) this.#answer(played.at(-1));
  }

  /** @param {Scene["played"][number] | undefined} guess */
  #answer(guess) {
    const { nodes } = this.#reading.book.game(this.#game);
    const [from, to] = this.#line.slice(this.#ply).map((node) => itemOf(nodes, node));
    const truth = `${to?.move?.number} ${to?.move && written(to.move)}`;
    const isRight = guess?.id === to?.move?.id;
    const isVariation = from?.children.some((child) => nodes[child]?.move?.id === guess?.id);
    const miss =
      guess && (isVariation ? `${written(guess)} is a variation. ` : `Not ${written(guess)}. `);
    this.#guesses.right += Number(isRight);
    this.#guesses.asked++;
    this.#verdict.className = `note ${isRight ? "good" : "wary"}`;
    const words = isRight ? `Yes: ${truth}.` : `${miss ?? ""}The book plays ${truth}.`;
    fill(this.#verdict, words, " ", h("span", { class: "faint tally" }, this.#tally()));
    this.#ply++;
    this.#ask();
  }

  #tally() {
    return `${this.#guesses.right} of ${this.#guesses.asked}`;
  }

  #conclude() {
    const back = button("Back to the book", () => this.#reading.finish(), "primary");
    this.#blank([]);
    fill(
      this.#controls,
      h("div", { class: "row apart" }, h("p", {}, `The end. You found ${this.#tally()}.`), back),
    );
    this.#reading.place.guesses = undefined;
    back.focus({ preventScroll: true });
  }

  /** @param {number[]} reached The nodes that may be seen; with none, nothing is blanked. */
  #blank(reached) {
    // A printed page would give the moves away.
    if (reached.length > 0 && this.#reading.isPrinted) this.#reading.showPrinted(false);
    const marks = this.#reading.text.element.querySelectorAll(`[data-game="${this.#game}"]`);
    for (const mark of marks) {
      const isReached = reached.includes(Number(mark.getAttribute("data-node")));
      mark.toggleAttribute("inert", reached.length > 0 && !isReached);
    }
  }
}
