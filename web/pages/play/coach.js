/**
 * @import { Board } from "../../board/board.js"
 * @import { Coaching, DrawnNote, Hint, Routes, Sitting } from "../../app/replies.js"
 * @import { Options } from "../../app/api.js"
 * @import { Shape } from "../../board/types.js"
 * @import { Connection } from "./connection.js"
 *
 * @typedef {object} LentBoard The board, as far as the coach may use it.
 * @property {Board} board
 * @property {(shapes: Shape[]) => void} draw Offers shapes for the present position.
 * @property {() => unknown} restore Shows the game again, after a line of the coach's.
 */
import { api } from "../../app/api.js";
import { fill, h } from "../../app/dom.js";
import { numbered } from "../../app/moves.js";
import { onPreference, preferences } from "../../app/preferences.js";
import { button } from "../../components/controls.js";
import { GRADES, shapesOf, withTerms } from "../../components/terms.js";
import { firstSight, walkthrough } from "../../components/walkthrough.js";

/** The coach's corner: what the player's move and the answer to it did, hints, and answers. */
export class Coach {
  element = h("div", { class: "coach stack", "aria-live": "polite" });
  #signal;
  #connection;
  #lent;
  /** @type {Map<string, HTMLElement>} What is said of each move, so that none is read out twice. */
  #sayings = new Map();
  /** @type {{hint: Promise<Hint>, given: number, element: HTMLElement} | null} */
  #hinting = null;

  /**
   * @param {AbortSignal} signal
   * @param {Connection} connection
   * @param {LentBoard} lent
   */
  constructor(signal, connection, lent) {
    this.#signal = signal;
    this.#connection = connection;
    this.#lent = lent;
    onPreference("notation", () => (this.#hinting ? this.#rewordHint() : this.#comment()), signal);
  }

  /**
   * Speaks of the move just made, if the game is a coached one.
   * @param {Sitting | null} before
   */
  follow(before) {
    const { played, players } = this.#connection.sitting;
    const last = played.at(-1);
    const isReply =
      last && players[last.side].engine && before?.played.length === played.length - 1;
    this.#hinting = null;
    // What was said of the player's move stays in view beside the engine's answer to it.
    if (!isReply) this.#clear();
    return this.#comment();
  }

  /** Gives the next of three hints: the idea, the man, and the move. */
  async hint() {
    const sitting = this.#connection.sitting;
    this.#hinting ??= { hint: this.#askHint(), given: 0, element: h("p", { class: "note good" }) };
    const hinting = this.#hinting;
    const { steps, move } = await hinting.hint.catch((error) => {
      this.#hinting = null;
      throw error;
    });
    if (hinting !== this.#hinting) return;
    hinting.given = Math.min(hinting.given + 1, steps.length);
    fill(hinting.element, withTerms(steps[hinting.given - 1] ?? "", sitting.game));
    this.#clear();
    this.element.append(hinting.element);
    hinting.element.scrollIntoView({ block: "nearest" });
    if (hinting.given > 1) {
      const path = sitting.legal.find(({ id }) => id === move)?.path ?? [];
      this.#drawOn(sitting, [{ path: hinting.given === 2 ? path.slice(0, 1) : path }]);
    }
  }

  /** Says what the side that has just moved threatens. */
  async threat() {
    const { sitting } = this.#connection;
    const { text, threat } = await this.#ask("POST /threat", { body: this.#line });
    this.#answer(sitting, h("p", { class: "note" }, withTerms(text, sitting.game)));
    this.#drawOn(sitting, threat ? shapesOf(threat) : []);
  }

  /**
   * Says what is wrong with a move that is not made. Rejects if the laws refuse it.
   * @param {string} move
   */
  async whyNot(move) {
    const [{ sitting }, line] = [this.#connection, this.#line];
    const { text, note } = await this.#ask("POST /why", {
      body: { ...line, moves: [...line.moves, move] },
    });
    await this.#lent.restore();
    this.#answer(sitting, note ? this.#verdict(note) : h("p", { class: "note good" }, text));
    const [own, answer] = note?.routes.line ?? [];
    this.#drawOn(sitting, [
      { path: own?.path ?? [], tone: "wary" },
      { path: answer?.path ?? [], tone: "bad" },
    ]);
  }

  /**
   * @param {Sitting} asked The game as it stood when the question was put.
   * @param {HTMLElement} answer
   */
  #answer(asked, answer) {
    if (asked.fen !== this.#connection.sitting.fen) return;
    this.#hinting = null;
    this.#clear();
    this.element.append(answer);
    answer.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {DrawnNote} note
   * @param {(HTMLElement | string)[]} [offer] What may be done about it.
   */
  #verdict(note, offer = []) {
    const { game, conditions } = this.#connection.sitting;
    const { board, restore } = this.#lent;
    return h(
      "div",
      {},
      h(
        "p",
        { class: `note ${GRADES[note.grade].tone}` },
        withTerms(note.text, game, note.term),
        offer,
      ),
      !conditions.blindfold && walkthrough(note, game, board, restore),
    );
  }

  #clear() {
    this.#sayings.clear();
    fill(this.element);
  }

  async #comment() {
    const { sitting } = this.#connection;
    if (!sitting.conditions.coach) return;
    const coaching = await this.#ask("GET /play/{id}/coach", { path: [sitting.id] });
    // After a later move, the answer to a later question is on its way.
    if (sitting.fen !== this.#connection.sitting.fen || this.#hinting) return;
    const said = new Map(
      coaching.comments.flatMap((comment) => {
        const key = JSON.stringify(comment);
        const saying = this.#sayings.get(key) ?? this.#saying(comment, coaching);
        return saying ? [[key, saying]] : [];
      }),
    );
    for (const [key, saying] of this.#sayings) if (!said.has(key)) saying.remove();
    for (const saying of said.values()) if (!saying.isConnected) this.element.append(saying);
    this.#sayings = said;
    const { note, remarks: [remark] = [] } = coaching.comments.at(-1) ?? {};
    if (note) this.#drawOn(sitting, firstSight(note));
    else if (remark) this.#drawOn(sitting, shapesOf(remark));
  }

  /**
   * @param {Coaching["comments"][number]} comment
   * @param {Coaching} coaching
   */
  #saying({ ply, remarks, note }, { offers_back }) {
    const { game, played } = this.#connection.sitting;
    const move = played[ply - 1];
    if (note) {
      const takeBack = button("Take it back", () => this.#connection.act("undo"));
      return this.#verdict(note, offers_back ? [" ", takeBack] : []);
    }
    if (!move || remarks.length === 0) return undefined;
    const named = remarks.flatMap(({ text, term }) => [...withTerms(text, game, term), " "]);
    return h("p", { class: "note" }, h("b", {}, `${numbered(move)} `), named);
  }

  async #rewordHint() {
    const hinting = this.#hinting;
    if (!hinting?.given) return;
    hinting.hint = this.#askHint();
    const { steps } = await hinting.hint;
    fill(hinting.element, withTerms(steps[hinting.given - 1] ?? "", this.#connection.sitting.game));
  }

  /**
   * @param {Sitting} sitting
   * @param {Shape[]} shapes
   */
  #drawOn({ fen, conditions }, shapes) {
    if (this.#connection.sitting.fen === fen && !conditions.blindfold) this.#lent.draw(shapes);
  }

  get #line() {
    const { start, played, variant } = this.#connection.sitting;
    return { position: start, variant, moves: played.map(({ id }) => id) };
  }

  #askHint() {
    return this.#ask("POST /hint", { body: this.#line });
  }

  /**
   * Asks again if the notation was changed meanwhile.
   * @template {"POST /hint" | "POST /threat" | "POST /why" | "GET /play/{id}/coach"} Route
   * @param {Route} route
   * @param {Options} options
   * @returns {Promise<Routes[Route]>}
   */
  async #ask(route, options) {
    const { notation } = preferences;
    const answer = await api(route, { ...options, signal: this.#signal });
    return notation === preferences.notation ? answer : this.#ask(route, options);
  }
}
