/**
 * @import { Connection } from "./connection.js"
 * @import { Sitting } from "../../app/replies.js"
 */
import { h } from "../../app/dom.js";
import { button } from "../../components/controls.js";
import { confirmed } from "../../components/dialog.js";

/** What a player may do besides move. The buttons stay in place, so that none loses the focus. */
export class Actions {
  #buttons;
  #review = h("a", { class: "button primary" }, "Review the game");
  #again = h("a", { class: "button", href: "/play" }, "New game");

  /**
   * @param {Connection} connection
   * @param {{hint: () => unknown, peek: () => unknown}} aids
   */
  constructor(connection, { hint, peek }) {
    /** @type {(label: string, deed: string) => HTMLButtonElement} */
    const doing = (label, deed) => button(label, () => connection.act(deed));
    const resign = async () => {
      if (await confirmed("Resign this game?", "Resign")) await connection.act("resign");
    };
    this.#buttons = {
      hint: button("Hint", hint),
      peek: button("Peek", peek),
      jadoube: doing("J'adoube", "jadoube"),
      undo: doing("Take back", "undo"),
      draw: doing("Offer draw", "draw"),
      decline: doing("Decline", "decline"),
      resign: button("Resign", resign),
    };
    const all = [this.#review, this.#again, ...Object.values(this.#buttons)];
    this.element = h("div", { class: "row actions" }, all);
  }

  /** @param {Sitting} sitting */
  show({
    id,
    ending,
    conditions,
    players,
    turn,
    offer,
    claim,
    undoable,
    adjusting,
    obligation,
    peeks,
  }) {
    const { hint, peek, jadoube, undo, draw, decline, resign } = this.#buttons;
    const [isOver, isCasual] = [ending !== null, conditions.laws === "casual"];
    const hasJustEnded = isOver && this.#review.hidden;
    for (const each of [hint, draw, resign]) each.hidden = isOver;
    for (const each of [this.#review, this.#again]) each.hidden = !isOver;
    peek.hidden = isOver || !conditions.blindfold;
    jadoube.hidden = isOver || isCasual;
    undo.hidden = !isCasual || (isOver && !undoable);
    decline.hidden = !offer;
    hint.disabled = players[turn].engine || obligation !== null;
    undo.disabled = !undoable;
    jadoube.ariaPressed = String(adjusting);
    peek.textContent = peeks > 0 ? `Peek (${peeks})` : "Peek";
    draw.textContent = claim ? "Claim draw" : offer ? "Accept draw" : "Offer draw";
    draw.classList.toggle("primary", Boolean(claim || offer));
    this.#review.href = `/study?game=${id}&review`;
    if (hasJustEnded) this.#review.focus({ preventScroll: true });
  }
}
