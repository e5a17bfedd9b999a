/**
 * @import { Hint, Move, Routes, Sitting } from "../../app/replies.js"
 * @import { Shape } from "../../board/types.js"
 * @import { Connection } from "./connection.js"
 
 * @typedef {{sitting: Sitting, move: Move, element: HTMLElement}} Saying On a sitting's last move.
 */
import { api } from "../../app/api.js";
import { fill, h } from "../../app/dom.js";
import { numbered } from "../../app/moves.js";
import { onPreference, preferences } from "../../app/preferences.js";
import { GRADES, shapesOf, withTerms } from "../../components/terms.js";

/** The coach's corner: what the last two moves did, and hints. */
export class Coach {
  element = h("div", { class: "coach stack", "aria-live": "polite" });
  #signal;
  #connection;
  #draw;
  /** @type {Saying[]} */
  #sayings = [];
  /** @type {{hint: Promise<Hint>, given: number, element: HTMLElement} | null} */
  #hinting = null;

  /**
   * @param {AbortSignal} signal
   * @param {Connection} connection
   * @param {(shapes: Shape[]) => void} draw Offers shapes for the present position.
   */
  constructor(signal, connection, draw) {
    this.#signal = signal;
    this.#connection = connection;
    this.#draw = draw;
    onPreference("notation", () => this.#reword(), signal);
  }

  /**
   * Speaks of the move just made, if the game is a coached one.
   * @param {Sitting | null} before
   */
  async follow(before) {
    const sitting = this.#connection.sitting;
    const move = sitting.played.at(-1);
    const isByEngine = move !== undefined && sitting.players[move.side].engine;
    const isNext = before?.played.length === sitting.played.length - 1;
    this.#hinting = null;
    // What was said of the player's move stays in view beside the engine's answer to it.
    if (!(isByEngine && isNext)) this.#clear();
    if (!move || !sitting.conditions.coach) return;
    const saying = { sitting, move, element: h("p", { hidden: true }) };
    this.#sayings.push(saying);
    this.element.append(saying.element);
    const [remark] = await this.#say(saying);
    if (remark) this.#drawOn(sitting, shapesOf(remark));
  }

  /** Gives the next of three hints: the idea, the man, and the move. */
  async hint() {
    const sitting = this.#connection.sitting;
    this.#hinting ??= {
      hint: this.#ask("POST /hint", sitting),
      given: 0,
      element: h("p", { class: "note good" }),
    };
    const hinting = this.#hinting;
    const { steps, move } = await hinting.hint.catch((error) => {
      this.#hinting = null;
      throw error;
    });
    if (hinting !== this.#hinting) return;
    hinting.given = Math.min(hinting.given + 1, steps.length);
    fill(hinting.element, withTerms(steps[hinting.given - 1] ?? ""));
    this.#clear();
    this.element.append(hinting.element);
    if (hinting.given > 1) {
      const path = sitting.legal.find(({ id }) => id === move)?.path ?? [];
      this.#drawOn(sitting, [{ path: hinting.given === 2 ? path.slice(0, 1) : path }]);
    }
  }

  #clear() {
    this.#sayings = [];
    fill(this.element);
  }

  /** @param {Saying} saying */
  async #say({ sitting, move, element }) {
    const judge = !sitting.players[move.side].engine;

    const { remarks, note } = await this.#ask("POST /coach", sitting, { judge });
    const named = remarks.flatMap(({ text, term }) => [...withTerms(text, term), " "]);
    if (note) fill(element, withTerms(note.text, note.term));
    else fill(element, h("b", {}, `${numbered(move)} `), named);
    element.className = `note ${note ? GRADES[note.grade].tone : ""}`;
    element.hidden = !note && remarks.length === 0;
    return remarks;
  }

  /** Puts what is in view into the notation now chosen. */
  #reword() {
    return Promise.all([...this.#sayings.map((saying) => this.#say(saying)), this.#rewordHint()]);
  }

  async #rewordHint() {
    const hinting = this.#hinting;
    if (!hinting?.given) return;
    hinting.hint = this.#ask("POST /hint", this.#connection.sitting);
    const { steps } = await hinting.hint;
    fill(hinting.element, withTerms(steps[hinting.given - 1] ?? ""));
  }

  /**
   * @param {Sitting} sitting
   * @param {Shape[]} shapes
   */
  #drawOn({ fen, conditions }, shapes) {
    if (this.#connection.sitting.fen === fen && !conditions.blindfold) this.#draw(shapes);
  }

  /**
   * Asks about a sitting's moves, and asks again if the notation was changed meanwhile.
   * @template {"POST /hint" | "POST /coach"} Route
   * @param {Route} route
   * @param {Sitting} sitting
   * @param {object} [more]
   * @returns {Promise<Routes[Route]>}
   */
  async #ask(route, sitting, more) {
    const { notation } = preferences;
    const line = { position: sitting.start, moves: sitting.played.map((move) => move.id) };
    const answer = await api(route, { body: { ...line, ...more }, signal: this.#signal });
    return notation === preferences.notation ? answer : this.#ask(route, sitting, more);
  }
}
