/**
 * @import { Men, Shape, Square } from "../../board/types.js"
 * @import { Address, Attempt, Errand } from "./attempts.js"
 * @import { Form } from "./forms.js"
 * @import { Pointer } from "./prose.js"
 * @import { Span, Step } from "../../app/replies.js"
 */
import { announce } from "../../app/announcer.js";
import { fill, h, unbroken } from "../../app/dom.js";
import { onPreference, preferences } from "../../app/preferences.js";
import { Queue } from "../../app/tasks.js";
import { capitalised } from "../../app/words.js";
import { Layout } from "../../board/layout.js";
import { button } from "../../components/controls.js";
import { pageBoard } from "../../components/page-board.js";
import { Attempts } from "./attempts.js";
import { describeBoard } from "./describe.js";
import { formFor } from "./forms.js";
import { moveSpans, typeset } from "./prose.js";
import { remarkOn } from "./remark.js";

/** One step at a time: its words, its board, and the dialogue over its answers. */
export class StepView {
  #attempts;
  #onChange;
  /** @type {Address} That of the step that is open, if one is. */
  #address = [];
  /** @type {Step | undefined} */
  #step;
  /** @type {Form | undefined} */
  #form;
  /** @type {Span | undefined} A move of the text that is on the board in place of the step's position. */
  #shownMove;
  /** @type {Shape[]} */
  #shapes = [];
  /** Requests go one at a time, for each needs the trail of the last. */
  #queue = new Queue();
  #text = h("div", { class: "text", tabindex: -1 });
  #described = h("p", { class: "unseen" });
  #slot = h("div");
  #standing = h("p", { class: "standing faint small" });
  #said = h("div", { class: "said", role: "status" });
  #hintButton = button("Hint", () => this.#hint(), "quiet");
  #showButton = button("Show me", () => this.#send("/solution"), "quiet");
  #again = button("Start again", () => this.#startAgain(), "quiet");
  helps = h("div", { class: "helps row" }, this.#hintButton, this.#showButton, this.#again);
  element = h(
    "div",
    { class: "stack pane", role: "group", "aria-label": "The step", tabindex: 0 },
    [this.#text, this.#standing, this.#slot, this.#said],
  );

  /** @type {Pointer} */
  #pointer = {
    square: (square) => this.#paint(square),
    move: (span) => {
      this.#shownMove = span === this.#shownMove ? undefined : span;
      this.#paint();
    },
  };

  /**
   * @param {AbortSignal} signal
   * @param {Record<string, Attempt>} attempts Where it keeps them, each under its step's address.
   * @param {(isSolved: boolean) => void} onChange The step has been solved, or begun again.
   */
  constructor(signal, attempts, onChange) {
    this.#attempts = new Attempts(signal, attempts);
    this.#onChange = onChange;
    this.board = pageBoard(signal, {
      onMove: (text) => this.#send("/answer", text),
      onPoint: (square) => this.#point(square),
    });
    onPreference("notation", () => this.#address.length > 0 && this.open(this.#address), signal);
  }

  /** Whether nothing is being asked. */
  get isDone() {
    return this.#step?.asks.kind === "nothing";
  }

  /**
   * Shows a step as it was left.
   * @param {Address} address
   */
  async open(address) {
    const { begun, step } = await this.#queue.run(() => this.#attempts.open(address));
    this.#address = address;
    this.board.dress({ bottom: step.bottom });
    fill(this.#text, typeset(begun.text, this.#pointer), this.#described);
    this.element.scrollTop = 0;
    this.#step = begun;
    this.#renewForm(begun);
    this.#showVerdict(step);
    if (this.#attempt.isHinted) this.#hint();
  }

  /** Leaves the board as it stands, to be looked at only. */
  close() {
    this.#address = [];
    if (this.#step) this.#adopt({ ...this.#step, asks: { kind: "nothing" } }, []);
  }

  focus() {
    this.#text.focus({ preventScroll: true });
  }

  /**
   * Says the text, and leaves the keyboard where it can turn the page.
   * @param {HTMLElement} control
   */
  readOut(control) {
    announce([...this.#text.querySelectorAll("p, li")].map((it) => it.textContent).join(" "));
    control.focus({ preventScroll: true });
  }

  get #attempt() {
    return this.#attempts.at(this.#address);
  }

  async #startAgain() {
    this.#attempts.forget(this.#address);
    await this.open(this.#address);
    this.#onChange(false);
    this.focus();
  }

  /**
   * @param {Errand} errand
   * @param {string} [answer]
   */
  #send(errand, answer) {
    return this.#queue.run(async () => {
      const step = await this.#attempts.send(this.#address, errand, answer);
      this.#showVerdict(step);
      const { grade, text = [] } = step.verdict ?? {};
      if (grade === "sound" && text.length === 0)
        announce(step.asks.kind === "places" ? `Now ${step.asks.men}.` : "Good.");
      if (grade === "solved") this.#onChange(true);
      return step;
    });
  }

  /** @param {Step} step */
  #showVerdict(step) {
    const { tone, words, shapes } = remarkOn(step, this.#pointer);
    this.#adopt(step, shapes);
    this.#say(tone, words);
  }

  #hint() {
    this.#attempt.isHinted = true;
    this.#say("", typeset(this.#step?.hint ?? [], this.#pointer));
  }

  /**
   * @param {string} tone
   * @param {HTMLElement[]} words
   */
  #say(tone, words) {
    fill(this.#said, words.length > 0 && h("div", { class: `note ${tone}` }, words));
    if (words.length > 0) this.#said.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {Step} step
   * @param {Shape[]} shapes
   */
  #adopt(step, shapes) {
    const asksTheSame = JSON.stringify(step.asks) === JSON.stringify(this.#step?.asks);
    const keepsItsChoices = step.verdict && this.#step?.asks.kind === "choice";
    this.#step = step;
    this.#shapes = shapes;
    this.#shownMove = undefined;
    if (!(asksTheSame || keepsItsChoices)) this.#renewForm(step);
    this.#slot.inert = this.isDone;
    this.#described.textContent = describeBoard(step, this.#layout(step));
    const turn =
      step.asks.kind === "move" &&
      "turn" in step.scene &&
      `${capitalised(step.scene.turn)} to move. `;
    fill(this.#standing, turn && h("b", {}, turn), step.standing && unbroken(step.standing));
    this.#hintButton.hidden = this.#showButton.hidden = this.isDone;
    this.#again.hidden =
      step.trail.every((it) => it.startsWith("@")) && step.verdict?.grade !== "solved";
    this.#paint();
  }

  /** @param {Step} step */
  #renewForm(step) {
    const wasTyping = this.#slot.contains(document.activeElement);
    this.#form = formFor(step.asks, {
      submit: (answer) => this.#send("/answer", answer),
      name: (square) => this.#name(square),
      repaint: () => this.#paint(),
      jottings: () => this.#attempt.jottings,
    });
    fill(this.#slot, this.#form.element);
    this.#slot.hidden = this.isDone;
    if (wasTyping) this.#slot.querySelector("input")?.focus();
  }

  /** @param {Square} square */
  #point(square) {
    if (this.#shownMove) {
      this.#pointer.move(this.#shownMove);
      return this.#step?.asks.kind !== "move";
    }
    if (!this.#form?.point) return false;
    this.#shapes = this.#shapes.filter(({ tone }) => tone === "idea");
    this.#form.point(square);
    return true;
  }

  /** @param {Square | null} [pointedAt] */
  #paint(pointedAt) {
    if (!this.#step) return;
    const [{ scene, marked, asks }, shownMove] = [this.#step, this.#shownMove];
    const { men = {}, rings = [] } = this.#form?.marks?.() ?? {};
    /** @type {Shape[]} */
    const pointing = pointedAt ? [{ path: [pointedAt], tone: "idea" }] : [];
    if (shownMove?.men) {
      this.board.show({ game: scene.game, men: shownMove.men, last: shownMove.path });
      this.board.draw(pointing);
    } else {
      const takesPresses = asks.kind === "move" || this.#form?.point;
      const last = marked.length > 0 ? marked : "last" in scene ? scene.last : [];
      const shown = { ...scene, men: { ...scene.men, ...men }, last };
      this.board.show(shown, takesPresses ? "moves" : "none");
      this.board.draw([...this.#shapes, ...rings.map((at) => ({ path: [at] })), ...pointing]);
    }
    this.board.element.classList.toggle("pointing", !shownMove && marked.length > 0);
    for (const move of this.element.querySelectorAll(".ply")) {
      const isShown = sameMen(moveSpans.get(move)?.men ?? {}, shownMove?.men ?? scene.men);
      move.ariaCurrent = isShown ? "true" : null;
    }
  }

  /** @param {Step} step */
  #layout({ scene, bottom }) {
    return new Layout(scene.game, bottom);
  }

  /** @param {Square} square */
  #name(square) {
    return this.#step ? this.#layout(this.#step).name(square, preferences.notation) : square;
  }
}

/**
 * @param {Men} one
 * @param {Men} other
 */
function sameMen(one, other) {
  return Object.keys({ ...one, ...other }).every((square) => one[square] === other[square]);
}
