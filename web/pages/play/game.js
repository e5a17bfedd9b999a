/**
 * @import { Page } from "../../app/router.js"
 * @import { Shape, Side } from "../../board/types.js"
 * @import { Sitting } from "../../app/replies.js"
 *
 * @typedef {object} View
 * @property {Side} bottom
 * @property {number | null} lookingAt How many moves the board shows, while the player is looking back.
 */
import { announce } from "../../app/announcer.js";
import { fill, h } from "../../app/dom.js";
import { positionAfter, spoken } from "../../app/moves.js";
import { keptPlace } from "../../app/place.js";
import { onPreference } from "../../app/preferences.js";
import { sound } from "../../app/sounds.js";
import { capitalised } from "../../app/words.js";
import { adversary } from "../../board/layout.js";
import { MoveEntry } from "../../components/move-entry.js";
import { MoveList } from "../../components/move-list.js";
import { pageBoard } from "../../components/page-board.js";
import { STRIDES, stepper } from "../../components/stepper.js";
import { Actions } from "./actions.js";
import { Coach } from "./coach.js";
import { Connection } from "./connection.js";
import { Plan } from "./plan.js";
import { Seat } from "./seat.js";
import { conditionsLine, lookingBackLine, movesMade, statusLine } from "./words.js";

const PEEK_MILLISECONDS = 4000;

/** The page of one game. */
export class GamePage {
  #signal;
  #connection;
  #board;
  #list;
  #seats;
  #coach;
  #actions;
  #entry;
  #plan;
  #view;
  #heading = h("h1");
  #status = h("p", { class: "status", role: "status" });
  #isPeeking = false;

  /**
   * @param {Page} page With `?bottom=black`, Black sits nearest.
   * @param {Sitting} sitting
   */
  constructor({ root, query, signal, setTitle }, sitting) {
    const connection = new Connection(sitting, signal, (before) => this.#show(before));
    const entry = new MoveEntry(
      (text) => this.#move(text),
      () => this.#sitting.legal,
    );
    const board = pageBoard(signal, {
      onMove: (text) => entry.submit(text),
      onPoint: () => this.#intend({}),
      onShift: (from, to) => this.#intend({ path: to ? [from, to] : [] }),
      onTouch: (square) => this.#touch(square),
    });
    const isBlackNearest = sitting.players.white.engine || query.get("bottom") === "black";
    /** @type {View} */
    const fresh = { bottom: isBlackNearest ? "black" : "white", lookingAt: null };
    this.#view = keptPlace(signal, `game ${sitting.id}`, fresh);
    this.#signal = signal;
    this.#connection = connection;
    this.#entry = entry;
    this.#board = board;
    this.#plan = new Plan(board, entry);
    this.#list = new MoveList(signal, (move) => this.#lookAt(this.#moves.indexOf(move) + 1));
    this.#seats = /** @type {const} */ (["white", "black"]).map(
      (side) => new Seat(side, signal, () => connection.refresh()),
    );
    this.#coach = new Coach(signal, connection, {
      board,
      draw: (shapes) => this.#drawForCoach(shapes),
      restore: () => this.#showBoard(),
    });
    this.#actions = new Actions(connection, {
      hint: () => this.#consult(() => this.#coach.hint()),
      threat: () => this.#consult(() => this.#coach.threat()),
      peek: () => this.#peek(),
    });
    const seats = this.#seats.map((seat) => seat.element);
    fill(root, h("div", { class: "spread fitted game" }, board.element, seats, this.#sheet()));
    setTitle(`${capitalised(sitting.game)}, game ${sitting.id}`);
    onPreference("notation", () => connection.refresh(), signal);
    this.#turnTo(this.#view.bottom);
    this.#show(null);
  }

  get #sitting() {
    return this.#connection.sitting;
  }

  get #moves() {
    return movesMade(this.#sitting);
  }

  get #ply() {
    return this.#view.lookingAt ?? this.#moves.length;
  }

  get #mayPlan() {
    return this.#connection.isEnginesTurn && this.#sitting.conditions.laws === "casual";
  }

  #sheet() {
    const steps = stepper(
      this.#signal,
      (step) => this.#lookAt(this.#ply + STRIDES[step]),
      () => this.#turnTo(adversary(this.#board.bottom)),
    );
    const agreed = h("p", { class: "faint small" }, conditionsLine(this.#sitting));
    const about = {
      class: "talk stack pane",
      role: "group",
      "aria-label": "What is said",
      tabindex: 0,
    };
    const talk = h("div", about, this.#status, this.#coach.element, this.#actions.questions);
    return h(
      "div",
      { class: "sheet panel" },
      h("header", {}, this.#heading, agreed),
      this.#list.element,
      steps,
      h("div", { class: "stack doings" }, talk, this.#entry.element, this.#actions.element),
    );
  }

  /** @param {Sitting | null} before */
  #show(before) {
    const [sitting, plies] = [this.#sitting, this.#moves.length];
    const pliesBefore = before ? movesMade(before).length : plies;
    const hasMoved = sitting.fen !== before?.fen || plies !== pliesBefore;
    const isTakenBack = plies < pliesBefore;
    if (isTakenBack || this.#ply >= plies) this.#view.lookingAt = null;
    if (isTakenBack || sitting.ending) this.#plan.set({});
    if (hasMoved) this.#entry.clear();
    if (hasMoved && before) this.#announceSince(pliesBefore);
    if (sitting.ending && before && !before.ending) sound("end");
    this.#heading.textContent =
      sitting.opening?.name ?? (sitting.variant ? "The losing game" : `A game of ${sitting.game}`);
    this.#entry.element.hidden = sitting.ending !== null;
    for (const seat of this.#seats) seat.show(sitting);
    this.#actions.show(sitting);
    this.#list.show(this.#moves);
    this.#showBoard();
    if (!hasMoved) return;
    this.#coach.follow(before);
    if (!this.#connection.isEnginesTurn) this.#plan.carryOut(sitting);
  }

  /** @param {string} text */
  async #move(text) {
    await this.#connection.idle();
    if (this.#view.lookingAt !== null) await this.#lookAt(Infinity);
    if (this.#actions.isAsking) await this.#actions.askAbout(() => this.#coach.whyNot(text));
    else if (this.#mayPlan) this.#intend({ text });
    else await this.#actions.move(text);
  }

  /**
   * The coach's shapes are of the present position, and give way to a planned move's arrow.
   * @param {Shape[]} shapes
   */
  #drawForCoach(shapes) {
    if (this.#view.lookingAt === null && !this.#plan.isDrawn) this.#board.draw(shapes);
  }

  /** @param {Parameters<Plan["set"]>[0]} move */
  #intend(move) {
    if (!this.#mayPlan) return;
    this.#plan.set(move);
    this.#showStatus();
  }

  /** @param {number} ply */
  #announceSince(ply) {
    const moves = this.#moves.slice(ply);
    if (moves.length === 0) announce("Taken back.");
    for (const move of moves) announce(spoken(move, this.#board.bottom));
  }

  #showStatus() {
    const sitting = this.#sitting;
    const line = this.#view.lookingAt === null ? statusLine(sitting) : lookingBackLine(sitting);
    const status = this.#connection.trouble || `${line} ${this.#plan.reminder}`.trim();
    if (this.#status.textContent !== status) this.#status.textContent = status;
    this.#status.classList.toggle("final", sitting.ending !== null);
  }

  async #showBoard() {
    const [sitting, ply] = [this.#sitting, this.#ply];
    this.#showStatus();
    this.#list.select(this.#moves[ply - 1]);
    this.#board.dress({
      blindfold: sitting.conditions.blindfold && !sitting.ending && !this.#isPeeking,
    });
    if (this.#view.lookingAt === null) return this.#showPresent();
    const { start, played, extra_move } = sitting;
    const moves = played.slice(0, Math.max(0, extra_move ? ply - 1 : ply)).map((move) => move.id);
    const from = ply === 0 && extra_move ? extra_move.before : start;
    const earlier = await positionAfter(from, moves, this.#signal);
    if (this.#view.lookingAt === ply) this.#board.show(earlier);
  }

  #showPresent() {
    const { ending, turn } = this.#sitting;
    if (!this.#connection.isEnginesTurn) {
      this.#board.show(this.#sitting, ending ? "none" : "moves");
    } else {
      const ahead = { ...this.#sitting, turn: adversary(turn), legal: [] };
      this.#board.show(ahead, this.#mayPlan ? "free" : "none");
    }
  }

  /** @param {number} ply */
  #lookAt(ply) {
    this.#view.lookingAt = ply < this.#moves.length ? Math.max(0, ply) : null;
    if (this.#view.lookingAt !== null) this.#plan.set({});
    const move = this.#moves[this.#ply - 1];
    announce(move ? spoken(move, this.#board.bottom) : "The start.");
    return this.#showBoard();
  }

  /** @param {Side} bottom */
  #turnTo(bottom) {
    this.#view.bottom = bottom;
    this.#board.dress({ bottom });
    for (const { side, element } of this.#seats)
      element.dataset.place = side === bottom ? "near" : "far";
  }

  /** @param {string} square */
  async #touch(square) {
    const { conditions, men } = this.#sitting;
    // A touch would forfeit a claim that has been declared with the move, and a question is no move.
    const isInEarnest = !this.#actions.isClaiming && !this.#actions.isAsking;
    if (conditions.laws !== "casual" && men[square] && isInEarnest)
      await this.#connection.act("touch", { square });
  }

  /** @param {() => Promise<void>} question It is about the present position. */
  async #consult(question) {
    await this.#lookAt(Infinity);
    await question();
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
