/**
 * @import { Content } from "../../app/dom.js"
 * @import { About, Game, PuzzleView } from "../../app/replies.js"
 *
 * @typedef {object} Asked A request about a puzzle. The last is kept, to be put again after a reload.
 * @property {number} [plies]
 * @property {boolean} [helped]
 * @property {boolean} [timed]
 * @property {string} [move]
 * @property {number} [hint]
 * @property {boolean} [give_up]
 *
 * @typedef {object} Attempt
 * @property {string} id
 * @property {Asked} last
 * @property {number} [hints] How many steps of the hint have been given for this move.
 * @property {PuzzleView["rated"]} [rated]
 */
import { api } from "../../app/api.js";
import { fill, h, unbroken } from "../../app/dom.js";
import { onPreference, preferences } from "../../app/preferences.js";
import { Queue } from "../../app/tasks.js";
import { Layout } from "../../board/layout.js";
import { button } from "../../components/controls.js";
import { MoveEntry } from "../../components/move-entry.js";
import { pageBoard } from "../../components/page-board.js";
import { termLink, withTerms } from "../../components/terms.js";
import { walkthrough } from "../../components/walkthrough.js";
import { describeBoard } from "../learn/describe.js";
import { stepAddress } from "../learn/words.js";

const VERDICTS = {
  solved: { tone: "good", lead: "Solved. " },
  sound: { tone: "", lead: "Right. " },
  wrong: { tone: "bad", lead: "Not yet. " },
  unclear: { tone: "wary", lead: "" },
};
const HINTS = ["Hint", "Which man?", "Which move?"];

/** One puzzle at a time: its board, and the dialogue over its moves. */
export class PuzzlePane {
  #signal;
  #onReply;
  /** @type {Attempt | undefined} */
  #attempt;
  /** @type {PuzzleView | undefined} */
  #view;
  #queue = new Queue();
  #task = h("div", { class: "text", tabindex: -1 });
  #said = h("div", { class: "said", role: "status" });
  #about = h("div", { class: "stack about" });
  #entry = new MoveEntry(
    (move) => this.#send({ move }),
    () => this.#view?.scene.legal ?? [],
  );
  #hintButton = button(
    "Hint",
    () => this.#send({ hint: (this.#attempt?.hints ?? 0) + 1 }),
    "quiet",
  );
  #showButton = button("Show me", () => this.giveUp(), "quiet");
  helps = h("div", { class: "helps row" }, this.#hintButton, this.#showButton);
  element = h(
    "div",
    { class: "stack pane", role: "group", "aria-label": "The puzzle", tabindex: 0 },
    [this.#task, this.#said, this.#entry.element, this.#about],
  );

  /**
   * @param {AbortSignal} signal
   * @param {(view: PuzzleView) => unknown} onReply Hears what came of each thing that the solver does.
   */
  constructor(signal, onReply) {
    this.#signal = signal;
    this.#onReply = onReply;
    this.board = pageBoard(signal, { onMove: (text) => this.#entry.submit(text) });
    onPreference("notation", () => this.#attempt && this.open(this.#attempt), signal);
  }

  get isOver() {
    return Boolean(this.#view?.about);
  }

  /** Whether the solver is at the keyboard, and should be left in the field for moves. */
  get isTyping() {
    return this.#entry.element.contains(document.activeElement);
  }

  /**
   * Shows a puzzle as it was left.
   * @param {Attempt} attempt It is kept up to date.
   * @param {PuzzleView | null} [begun] The puzzle at its start, if that is to hand.
   */
  async open(attempt, begun) {
    const repeated = { ...attempt.last, repeated: true };
    const view = begun ?? (await this.#queue.run(() => this.#ask(attempt.id, repeated)));
    this.#attempt = attempt;
    this.board.dress({ bottom: view.solver });
    this.#entry.clear();
    this.#show(view);
  }

  /** Leaves the board as it stands, to be looked at only. */
  close() {
    this.#attempt = undefined;
    if (this.#view) this.board.show(this.#view.scene);
  }

  /** @param {boolean} [toType] Whether the solver has been typing the moves. */
  focus(toType) {
    if (toType) this.#entry.focus();
    else this.#task.focus({ preventScroll: true });
  }

  /** What is asked and how the men stand, in words. */
  get question() {
    return this.#task.textContent ?? "";
  }

  giveUp() {
    return this.#send({ give_up: true });
  }

  /**
   * @param {string} id
   * @param {object} body
   */
  #ask(id, body) {
    return api("POST /puzzles/{id}", { path: [id], body, signal: this.#signal });
  }

  /** @param {Asked} deed */
  async #send(deed) {
    const attempt = this.#attempt;
    const view = await this.#queue.run(async () => {
      if (!attempt || attempt !== this.#attempt || this.isOver) return;
      const { helped, timed, hint } = attempt.last;
      const asked = { plies: this.#view?.plies, helped: helped || Boolean(hint), timed, ...deed };
      const view = await this.#ask(attempt.id, asked);
      if (attempt !== this.#attempt) return;
      const hints = view.plies === asked.plies ? (deed.hint ?? attempt.hints) : 0;
      Object.assign(attempt, { last: asked, hints, rated: view.rated ?? attempt.rated });
      this.#entry.clear();
      this.#show(view);
      return view;
    });
    if (view) await this.#onReply(view);
  }

  /** @param {PuzzleView} view */
  #show(view) {
    this.#view = view;
    const { scene, solver, task, about, plies } = view;
    const [isTimed, hints = 0] = [this.#attempt?.last.timed, this.#attempt?.hints];
    const seen = describeBoard(
      { scene, marked: [], asks: { kind: "move" } },
      new Layout(scene.game, solver),
    );
    const name = (/** @type {string} */ square) =>
      new Layout(scene.game, solver).name(square, preferences.notation);
    const last =
      plies === 0 &&
      scene.last.length > 0 &&
      ` The last move was ${scene.last.map(name).join(" to ")}.`;
    fill(this.#task, !about && [task, h("span", { class: "unseen" }, " ", seen, last)]);
    fill(this.#said, this.#remark(view));
    fill(this.#about, about && !isTimed && this.#tell(about, scene.game));
    this.#entry.element.hidden = Boolean(about && !isTimed);
    this.helps.hidden = Boolean(about || isTimed);
    this.#hintButton.textContent = HINTS[Math.min(hints, HINTS.length - 1)] ?? "";
    this.#paint();
    this.element.scrollTop = 0;
  }

  #paint() {
    if (!this.#view) return;
    const { scene, hint, verdict, about } = this.#view;
    this.board.show(scene, about || !this.#attempt ? "none" : "moves");
    const [own, answer] = verdict?.grade === "wrong" ? verdict.steps : [];
    this.board.draw([
      { path: hint?.path ?? [], tone: "idea" },
      { path: own?.move.path ?? [], tone: "bad" },
      { path: answer?.move.path ?? [], tone: "wary" },
    ]);
  }

  /**
   * @param {PuzzleView} view
   * @returns {Content}
   */
  #remark({ scene: { game }, hint, verdict, about }) {
    if (hint) return h("div", { class: "note" }, withTerms(hint.text, game));
    if (!verdict)
      return about && h("div", { class: "note" }, "This puzzle will come back for practice.");
    const { tone, lead } = VERDICTS[verdict.grade];
    const steps =
      verdict.grade === "wrong" &&
      verdict.steps.length > 0 &&
      walkthrough(verdict, game, this.board, () => this.#paint());
    const words = h("p", {}, h("strong", {}, lead), withTerms(verdict.text, game));
    return h("div", { class: `note ${tone}` }, words, steps);
  }

  /**
   * @param {About} about
   * @param {Game} game
   */
  #tell(about, game) {
    const { rating = 0, change = 0 } = this.#attempt?.rated ?? {};
    const themes = about.themes.map(({ term, name, lesson }) =>
      h(
        "li",
        {},
        termLink(term, game, name),
        lesson && [
          ": taught in ",
          h("a", { href: stepAddress(lesson.course, lesson) }, lesson.title),
        ],
      ),
    );
    const study = `/study?${new URLSearchParams({ fen: about.fen })}`;
    return [
      walkthrough(about, game, this.board, () => this.#paint(), "The solution"),
      rating > 0 &&
        h(
          "p",
          {},
          "Your rating is ",
          h("b", {}, rating),
          ` (${change < 0 ? "−" : "+"}${Math.abs(change)}).`,
        ),
      themes.length > 0 && h("ul", {}, themes),
      h(
        "p",
        { class: "faint small" },
        unbroken(`Rated ${about.rating}. From ${about.source}. `),
        h("a", { href: study }, "Study it"),
      ),
    ];
  }
}
