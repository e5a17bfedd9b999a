/**
 * @import { Content } from "../../app/dom.js"
 * @import { Men, Shape, Square } from "../../board/types.js"
 * @import { Form } from "./forms.js"
 * @import { Pointer } from "./prose.js"
 * @import { Span, Step } from "../../app/replies.js"
 */
import { announce } from "../../app/announcer.js";
import { fill, h, unbroken } from "../../app/dom.js";
import { apiJob } from "../../app/jobs.js";
import { onPreference, preferences } from "../../app/preferences.js";
import { Queue } from "../../app/tasks.js";
import { capitalised } from "../../app/words.js";
import { Layout } from "../../board/layout.js";
import { button } from "../../components/controls.js";
import { pageBoard } from "../../components/page-board.js";
import { describeBoard } from "./describe.js";
import { formFor } from "./forms.js";
import { moveSpans, typeset } from "./prose.js";

const VERDICTS = {
  solved: { tone: "good", lead: "Right. " },
  sound: { tone: "", lead: "" },
  wrong: { tone: "bad", lead: "Not yet. " },
  unclear: { tone: "wary", lead: "" },
};

/** One step at a time: its words, its board, and the dialogue over its answers. */
export class StepView {
  #signal;
  #onSolved;
  /** @type {(string | number)[]} The game, lesson and number of the step that is open, if one is. */
  #address = [];
  /** @type {Step | undefined} */
  #step;
  /** @type {Form | undefined} */
  #form;
  /** @type {Span | undefined} A move of the text that is on the board in place of the step's position. */
  #glimpse;
  /** @type {Shape[]} */
  #shapes = [];
  /** Requests go one at a time, for each needs the trail of the last. */
  #queue = new Queue();
  #text = h("div", { class: "text", tabindex: -1 });
  #slot = h("div");
  #standing = h("p", { class: "standing faint small" });
  #said = h("div", { class: "said", role: "status" });
  #again = button("Start again", () => this.open(this.#address).then(() => this.focus()), "quiet");
  #helps = h(
    "div",
    { class: "helps row" },
    button("Hint", () => this.#hint(), "quiet"),
    button("Show me", () => this.#reveal(), "quiet"),
    this.#again,
  );
  element = h(
    "div",
    { class: "stack" },
    this.#text,
    this.#standing,
    this.#slot,
    this.#said,
    this.#helps,
  );

  /** @type {Pointer} */
  #pointer = {
    square: (square) => this.#paint(square),
    move: (span) => {
      this.#glimpse = span === this.#glimpse ? undefined : span;
      this.#paint();
    },
  };

  /**
   * @param {AbortSignal} signal
   * @param {() => void} onSolved
   */
  constructor(signal, onSolved) {
    this.#signal = signal;
    this.#onSolved = onSolved;
    this.board = pageBoard(signal, {
      onMove: (text) => this.#submit(text),
      onPoint: (square) => this.#point(square),
    });
    onPreference("notation", () => this.#reword(), signal);
  }

  /** Whether nothing is being asked. */
  get isDone() {
    return this.#step?.asks.kind === "nothing";
  }

  /**
   * Begins a step.
   * @param {(string | number)[]} address
   * @param {string[]} [trail]
   */
  async open(address, trail = []) {
    const step = await this.#ask("", () => ({ path: address, body: { trail } }));
    this.#address = address;
    this.#form = undefined;
    this.board.dress({ bottom: step.bottom });
    const described = describeBoard(step, this.#layout(step));
    fill(this.#text, typeset(step.text, this.#pointer), h("p", { class: "unseen" }, described));
    fill(this.#said);
    this.#adopt(step, []);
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

  async #reword() {
    if (this.#address.length > 0)
      await this.open(this.#address, this.isDone ? [] : this.#step?.trail);
  }

  /**
   * @param {"" | "/answer" | "/solution"} errand
   * @param {() => {path: (string | number)[], body: object}} request Made up when its turn comes.
   */
  #ask(errand, request) {
    const route = /** @type {const} */ (`POST /courses/{game}/{lesson}/{step}${errand}`);
    return this.#queue.run(() => apiJob("Thinking", route, { ...request(), signal: this.#signal }));
  }

  /** @param {object} more */
  #goingOn(more) {
    return { path: this.#address, body: { trail: this.#step?.trail, ...more } };
  }

  /** @param {string} answer */
  async #submit(answer) {
    const step = await this.#ask("/answer", () => this.#goingOn({ answer }));
    const { grade = "unclear", text = [], paths = [] } = step.verdict ?? {};
    const [first, ...rest] = typeset(text, this.#pointer);
    first?.prepend(h("strong", {}, VERDICTS[grade].lead));
    if (first) this.#say(VERDICTS[grade].tone, first, rest);
    else fill(this.#said);
    /** @type {(path: Square[], index: number) => Shape} The second arrow is the refutation. */
    const shape = (path, index) => ({
      path,
      tone: grade === "solved" ? "good" : index > 0 && path.length > 1 ? "wary" : "bad",
    });
    this.#adopt(step, paths.map(shape));
    if (grade === "sound" && !first)
      announce(step.asks.kind === "places" ? `Now ${step.asks.men}.` : "Good.");
    if (grade === "solved") this.#onSolved();
    return step;
  }

  #hint() {
    this.#say("", typeset(this.#step?.hint ?? [], this.#pointer));
  }

  async #reveal() {
    const step = await this.#ask("/solution", () => this.#goingOn({}));
    const { text = "", paths = [] } = step.solution ?? {};
    const later = h("p", { class: "faint small" }, "This exercise will come back for practice.");
    this.#say("", h("p", {}, "Try ", h("b", {}, text), "."), later);
    this.#adopt(
      step,
      paths.map((path) => ({ path, tone: "idea" })),
    );
  }

  /**
   * @param {string} tone
   * @param {Content[]} words
   */
  #say(tone, ...words) {
    fill(this.#said, h("div", { class: `note ${tone}` }, ...words));
    this.#said.scrollIntoView({ block: "nearest" });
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
    this.#glimpse = undefined;
    if (!this.#form || !(asksTheSame || keepsItsChoices)) this.#renewForm(step);
    this.#slot.inert = this.isDone;
    const turn =
      step.asks.kind === "move" &&
      "turn" in step.scene &&
      `${capitalised(step.scene.turn)} to move. `;
    fill(this.#standing, turn && h("b", {}, turn), step.standing && unbroken(step.standing));
    this.#helps.hidden = this.isDone;
    this.#again.hidden = step.trail.length === 0;
    this.#paint();
  }

  /** @param {Step} step */
  #renewForm(step) {
    const wasTyping = this.#slot.contains(document.activeElement);
    this.#form = formFor(step.asks, {
      submit: (answer) => this.#submit(answer),
      name: (square) => this.#name(square),
      repaint: () => this.#paint(),
    });
    fill(this.#slot, this.#form.element);
    this.#slot.hidden = this.isDone;
    if (wasTyping) this.#slot.querySelector("input")?.focus();
  }

  /** @param {Square} square */
  #point(square) {
    if (this.#glimpse) {
      this.#pointer.move(this.#glimpse);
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
    const [{ scene, marked, asks }, glimpse] = [this.#step, this.#glimpse];
    const { men = {}, rings = [] } = this.#form?.marks?.() ?? {};
    /** @type {Shape[]} */
    const pointing = pointedAt ? [{ path: [pointedAt], tone: "idea" }] : [];
    if (glimpse?.men) {
      this.board.show({ game: scene.game, men: glimpse.men, last: glimpse.path });
      this.board.draw(pointing);
    } else {
      const takesPresses = asks.kind === "move" || this.#form?.point;
      const last = marked.length > 0 ? marked : "last" in scene ? scene.last : [];
      const shown = { ...scene, men: { ...scene.men, ...men }, last };
      this.board.show(shown, takesPresses ? "moves" : "none");
      this.board.draw([...this.#shapes, ...rings.map((at) => ({ path: [at] })), ...pointing]);
    }
    this.board.element.classList.toggle("pointing", !glimpse && marked.length > 0);
    for (const move of this.element.querySelectorAll(".ply")) {
      const isShown = sameMen(moveSpans.get(move)?.men ?? {}, glimpse?.men ?? scene.men);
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
