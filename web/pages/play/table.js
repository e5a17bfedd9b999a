/**
 * @import { Page } from "../../app/router.js"
 * @import { Shape, Side } from "../../board/types.js"
 * @import { Sitting } from "../../app/replies.js"
 */
import { announce } from "../../app/announcer.js";
import { fill, h } from "../../app/dom.js";
import { positionAfter, spoken } from "../../app/moves.js";
import { onPreference } from "../../app/preferences.js";
import { capitalised } from "../../app/words.js";
import { adversary } from "../../board/layout.js";
import { MoveEntry } from "../../components/move-entry.js";
import { MoveList } from "../../components/move-list.js";
import { pageBoard } from "../../components/page-board.js";
import { STRIDES, stepper } from "../../components/stepper.js";
import { Actions } from "./actions.js";
import { Coach } from "./coach.js";
import { Connection } from "./connection.js";
import { Seat } from "./seat.js";
import { conditionsLine, statusLine } from "./words.js";

const PEEK_MILLISECONDS = 4000;

/** The page of one game. */
export class Table {
  #signal;
  #connection;
  #board;
  #list;
  #seats;
  #coach;
  #actions;
  #entry;
  #heading = h("h1");
  #status = h("p", { class: "status", role: "status" });
  /**
   * How many moves the board shows, while the player is looking back.
   * @type {number | null}
   */
  #lookingAt = null;
  #isPeeking = false;
  /**
   * The squares of a move made while the engine thinks, to be played if it is then legal.
   * @type {string[]}
   */
  #planned = [];

  /**
   * @param {Page} page
   * @param {Sitting} sitting
   */
  constructor({ root, signal, setTitle }, sitting) {
    const connection = new Connection(sitting, signal, (before) => this.#show(before));
    const entry = new MoveEntry(
      (text) => connection.act("move", { text }),
      () => this.#sitting.legal,
    );
    const board = pageBoard(signal, {
      onMove: (text) => entry.submit(text),
      onPoint: () => this.#plan([]),
      onShift: (from, to) => this.#plan(to ? [from, to] : []),
      onTouch: (square) => this.#touch(square),
    });
    this.#signal = signal;
    this.#connection = connection;
    this.#entry = entry;
    this.#board = board;
    this.#list = new MoveList(signal, (move) =>
      this.#lookAt(this.#sitting.played.indexOf(move) + 1),
    );
    this.#seats = /** @type {const} */ (["white", "black"]).map(
      (side) => new Seat(side, signal, () => connection.refresh()),
    );
    this.#coach = new Coach(signal, connection, (shapes) => this.#drawForCoach(shapes));
    this.#actions = new Actions(connection, { hint: () => this.#hint(), peek: () => this.#peek() });
    const steps = stepper(
      signal,
      (step) => this.#lookAt(this.#ply + STRIDES[step]),
      () => this.#turnTo(adversary(board.bottom)),
    );
    const sheet = h(
      "div",
      { class: "sheet panel" },
      h("header", {}, this.#heading, h("p", { class: "faint small" }, conditionsLine(sitting))),
      this.#list.element,
      steps,
      h(
        "div",
        { class: "stack doings" },
        this.#status,
        this.#coach.element,
        entry.element,
        this.#actions.element,
      ),
    );
    fill(
      root,
      h(
        "div",
        { class: "spread table" },
        board.element,
        this.#seats.map((seat) => seat.element),
        sheet,
      ),
    );
    setTitle(`${capitalised(sitting.game)}, game ${sitting.id}`);
    onPreference("notation", () => connection.refresh(), signal);
    this.#turnTo(sitting.players.white.engine ? "black" : "white");
    this.#show(null);
  }

  get #sitting() {
    return this.#connection.sitting;
  }

  get #ply() {
    return this.#lookingAt ?? this.#sitting.played.length;
  }

  /** @param {Sitting | null} before */
  #show(before) {
    const sitting = this.#sitting;
    const hasMoved = sitting.fen !== before?.fen || sitting.played.length !== before.played.length;
    if (hasMoved) {
      this.#lookingAt = null;
      this.#entry.clear();
      if (before) this.#announceSince(before);
    }
    this.#heading.textContent = sitting.opening?.name ?? `A game of ${sitting.game}`;
    this.#entry.element.hidden = sitting.ending !== null;
    for (const seat of this.#seats) seat.show(sitting);
    this.#actions.show(sitting);
    this.#list.show(sitting.played);
    this.#showBoard();
    if (!hasMoved) return;
    this.#coach.follow(before);
    if (before && sitting.played.length < before.played.length) this.#planned = [];
    else this.#playPlanned();
  }

  /**
   * The coach's shapes are of the present position, and give way to a planned move's arrow.
   * @param {Shape[]} shapes
   */
  #drawForCoach(shapes) {
    if (this.#lookingAt === null && this.#planned.length === 0) this.#board.draw(shapes);
  }

  /** @param {string[]} squares */
  #plan(squares) {
    if (!this.#connection.isEnginesTurn) return;
    this.#planned = squares;
    this.#board.draw([{ path: squares, tone: "wary" }]);
  }

  #playPlanned() {
    const [from, to] = this.#planned.splice(0);
    const [only, another] = this.#sitting.legal.filter(
      ({ path }) => path[0] === from && path.at(-1) === to,
    );
    if (only && !another) this.#entry.submit(only.id);
  }

  /** @param {Sitting} before */
  #announceSince(before) {
    const moves = this.#sitting.played.slice(before.played.length);
    if (moves.length === 0)
      announce(before.moves_twice ? "One move of two is made." : "Taken back.");
    for (const move of moves) announce(spoken(move, this.#board.bottom));
  }

  async #showBoard() {
    const [sitting, ply] = [this.#sitting, this.#ply];
    const status =
      this.#connection.trouble ||
      (this.#lookingAt === null
        ? statusLine(sitting)
        : "Looking back. Go to the last move to play on.");
    if (this.#status.textContent !== status) this.#status.textContent = status;
    this.#status.classList.toggle("final", sitting.ending !== null);
    this.#list.select(sitting.played[ply - 1]);
    this.#board.dress({
      blindfold: sitting.conditions.blindfold && !sitting.ending && !this.#isPeeking,
    });
    if (this.#lookingAt === null) return this.#showPresent();
    const moves = sitting.played.slice(0, ply).map((move) => move.id);
    const earlier = await positionAfter(sitting.start, moves, this.#signal);
    if (this.#lookingAt === ply) this.#board.show(earlier);
  }

  #showPresent() {
    const { ending, turn, conditions } = this.#sitting;
    if (!this.#connection.isEnginesTurn) {
      this.#board.show(this.#sitting, ending ? "none" : "moves");
    } else {
      const ahead = { ...this.#sitting, turn: adversary(turn), legal: [] };
      this.#board.show(ahead, conditions.laws === "casual" ? "free" : "none");
    }
  }

  /** @param {number} ply */
  #lookAt(ply) {
    this.#lookingAt = ply < this.#sitting.played.length ? Math.max(0, ply) : null;
    const move = this.#sitting.played[this.#ply - 1];
    announce(move ? spoken(move, this.#board.bottom) : "The start.");
    return this.#showBoard();
  }

  /** @param {Side} bottom */
  #turnTo(bottom) {
    this.#board.dress({ bottom });
    for (const { side, element } of this.#seats)
      element.dataset.place = side === bottom ? "near" : "far";
  }

  /** @param {string} square */
  async #touch(square) {
    const { conditions, men } = this.#sitting;
    if (conditions.laws !== "casual" && men[square])
      await this.#connection.act("touch", { square });
  }

  async #hint() {
    await this.#lookAt(Infinity);
    await this.#coach.hint();
  }

  async #peek() {
    if (this.#isPeeking) return;
    this.#isPeeking = true;
    setTimeout(() => {
      this.#isPeeking = false;
      if (!this.#signal.aborted) this.#showBoard();
    }, PEEK_MILLISECONDS);
    await this.#connection.act("peek");
  }
}
