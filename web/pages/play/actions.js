/**
 * @import { Connection } from "./connection.js"
 * @import { Sitting } from "../../app/replies.js"
 */
import { notify } from "../../app/announcer.js";
import { h } from "../../app/dom.js";
import { inOrderOfPlay } from "../../app/words.js";
import { button } from "../../components/controls.js";
import { chosen, confirmed } from "../../components/dialog.js";
import { isBetweenFriends, mayClaimWithMove } from "./words.js";

/** What a player may do besides move. The buttons stay in place, so that none loses the focus. */
export class Actions {
  #connection;
  #buttons;
  /** The position in which the player has said that he will claim with his move. */
  #claimingAt = "";
  /** The position in which his next move is a question to the coach. */
  #askingAt = "";
  #why = button("Why not this move?", () => this.#toggleAsking());
  #review = h("a", { class: "button primary" }, "Review the game");
  #again = h("a", { class: "button", href: "/play" }, "New game");

  /**
   * @param {Connection} connection
   * @param {Record<"hint" | "threat" | "peek", () => unknown>} aids
   */
  constructor(connection, { hint, threat, peek }) {
    this.#connection = connection;
    this.#buttons = {
      hint: button("Hint", hint),
      peek: button("Peek", peek),
      jadoube: button("J'adoube", () => connection.act("jadoube")),
      twice: button("Move twice", () => connection.act("twice")),
      undo: button("Take back", () => connection.act("undo")),
      draw: button("Offer draw", () => this.#draw()),
      claim: button("Claim with my move", () => this.#declare()),
      decline: button("Decline", () => this.#decline()),
      resign: button("Resign", () => this.#resign()),
    };
    this.questions = h(
      "div",
      { class: "row questions" },
      button("What is threatened?", threat),
      this.#why,
    );
    const all = [this.#review, this.#again, ...Object.values(this.#buttons)];
    this.element = h("div", { class: "row actions" }, all);
  }

  get isClaiming() {
    return this.#claimingAt === this.#connection.sitting.fen;
  }

  get isAsking() {
    return this.#askingAt === this.#connection.sitting.fen;
  }

  /**
   * Puts the question. If the move is refused, the next is a question too.
   * @param {() => Promise<void>} question
   */
  async askAbout(question) {
    await question();
    this.#askingAt = "";
    this.show(this.#connection.sitting);
  }

  /** @param {Sitting} sitting */
  show(sitting) {
    const { ending, conditions, offer, claim, undoable, peeks } = sitting;
    const { hint, peek, jadoube, twice, undo, draw, decline, resign } = this.#buttons;
    const [isOver, isCasual] = [ending !== null, conditions.laws === "casual"];
    const hasJustEnded = isOver && this.#review.hidden;
    for (const each of [hint, draw, resign]) each.hidden = isOver;
    for (const each of [this.#review, this.#again]) each.hidden = !isOver;
    this.questions.hidden = isOver || !conditions.coach;
    this.#why.disabled = sitting.players[sitting.turn].engine;
    this.#why.ariaPressed = String(this.isAsking);
    peek.hidden = isOver || !conditions.blindfold;
    jadoube.hidden = isOver || isCasual;
    const receiver = sitting.may_move_twice;
    twice.hidden = isOver || !receiver || sitting.players[receiver].engine;
    twice.disabled = receiver !== sitting.turn;
    twice.ariaPressed = String(sitting.moves_twice);
    undo.hidden = !isCasual || (isOver && !undoable);
    decline.hidden = !offer;
    this.#buttons.claim.hidden = !mayClaimWithMove(sitting);
    this.#buttons.claim.ariaPressed = String(this.isClaiming);
    hint.disabled = sitting.players[sitting.turn].engine || sitting.obligation !== null;
    undo.disabled = !undoable;
    jadoube.ariaPressed = String(sitting.adjusting);
    peek.textContent = peeks > 0 ? `Peek (${peeks})` : "Peek";
    draw.textContent = claim ? "Claim draw" : offer ? "Accept draw" : "Offer draw";
    draw.classList.toggle("primary", Boolean(claim || offer));
    this.#review.href = `/study?game=${sitting.id}&review`;
    if (hasJustEnded) this.#review.focus({ preventScroll: true });
  }

  /**
   * Makes a move, with the claim if one has been declared.
   * @param {string} text
   */
  async move(text) {
    const [, claimed] = text.match(/^draw\s+(.+)/i) ?? [];
    await this.#connection.act(claimed || this.isClaiming ? "draw" : "move", {
      text: claimed ?? text,
    });
  }

  async #draw() {
    const { sitting } = this.#connection;
    if (sitting.claim) return this.#connection.act("draw");
    if (sitting.offer) return this.#connection.act("accept");
    if (isBetweenFriends(sitting)) return this.#forSide("draw", "Who offers a draw?", "offers");
    return this.#connection.act("draw");
  }

  #declare() {
    this.#claimingAt = this.isClaiming ? "" : this.#connection.sitting.fen;
    this.show(this.#connection.sitting);
    notify(this.isClaiming ? "Make the move with which you claim the draw." : "You claim nothing.");
  }

  #toggleAsking() {
    this.#askingAt = this.isAsking ? "" : this.#connection.sitting.fen;
    this.show(this.#connection.sitting);
    notify(
      this.isAsking
        ? "Show the move that you have in mind. It will not be played."
        : "Your next move will be played.",
    );
  }

  async #decline() {
    await this.#connection.act("decline");
    notify("The draw is declined.");
  }

  async #resign() {
    if (isBetweenFriends(this.#connection.sitting))
      await this.#forSide("resign", "Who resigns?", "resigns");
    else if (await confirmed("Resign this game?", "Resign")) await this.#connection.act("resign");
  }

  /**
   * Two friends share the buttons, so they are asked whose deed it is.
   * @param {string} deed
   * @param {string} question
   * @param {string} verb
   */
  async #forSide(deed, question, verb) {
    const [white, black] = [`White ${verb}`, `Black ${verb}`];
    const answer = await chosen(
      question,
      inOrderOfPlay(this.#connection.sitting.game, white, black),
    );
    if (answer) await this.#connection.act(deed, { side: answer === white ? "white" : "black" });
  }
}
