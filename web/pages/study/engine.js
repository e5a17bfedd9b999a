/**
 * @import { Move, Scene, Score, ScoredLine, Values } from "../../app/replies.js"
 * @import { Board } from "../../board/board.js"
 * @import { Tone } from "../../board/types.js"
 * @import { Study } from "./study.js"
 */
import { reports } from "../../app/api.js";
import { fill, h, unbroken } from "../../app/dom.js";
import { apiJob } from "../../app/jobs.js";
import { firstToMove, written, writtenLine } from "../../app/moves.js";
import { Latest, sleep } from "../../app/tasks.js";
import { capitalised } from "../../app/words.js";
import { adversary } from "../../board/layout.js";
import { toggle } from "../../components/controls.js";
import { chosenEngine, isAnalysing, setAnalysing } from "./engine-choice.js";

const LINES = 3;
/** No table of either game has more men. */
const MOST_TABLED = 7;
/** A score in centipawns from which the Syzygy files vouch for the win. */
const RULED_WIN = 18_000;
/** Stepping quickly through a game starts no search at all. */
const SETTLE_MILLISECONDS = 120;
/** @type {Record<string, Tone>} */
const VALUE_TONES = { win: "good", draw: "idea", loss: "bad" };

/** The engine's best lines as it thinks or, in an ending, each move's true value. */
export class EngineAid {
  #study;
  #board;
  #depth = h("span", { class: "faint small" });
  #body = h("div", { class: "stack" });
  #chooser = h("div", { hidden: true });
  #again = () => {};
  #running = new Latest();

  /**
   * @param {Study} study
   * @param {Board} board
   */
  constructor(study, board) {
    this.#study = study;
    this.#board = board;
    const onOrOff = toggle("Analyse", isAnalysing(), (isOn) => {
      setAnalysing(isOn);
      this.#again();
    });
    this.element = h(
      "div",
      { class: "stack" },
      h("div", { class: "row apart" }, onOrOff, this.#depth),
      this.#body,
      this.#chooser,
    );
  }

  /**
   * @param {Scene} position
   * @param {AbortSignal} within
   */
  async follow(position, within) {
    this.#again = () => void this.follow(position, within);
    const signal = this.#running.begin(within);
    const isWanted = isAnalysing() && position.legal.length > 0;
    this.#board.draw([]);
    this.#depth.textContent = isWanted ? "Thinking…" : "";
    // The old lines hold their place, dimmed, so that the panel does not jump at every move.
    this.#body.inert = isWanted;
    if (!isWanted) return fill(this.#body, isAnalysing() && h("p", {}, `${position.state}.`));
    await sleep(SETTLE_MILLISECONDS);
    const { line } = this.#study;
    const values =
      Object.keys(position.men).length <= MOST_TABLED &&
      (await apiJob("Building the endgame tables", "POST /values", { body: line, signal }));
    if (values && values.value !== "unknown") return this.#showValues(position, values);
    const { engine, menu } = await chosenEngine(position.game, signal, () => this.#again());
    if (this.#chooser.hidden) fill(this.#chooser, menu);
    this.#chooser.hidden = !menu;
    for await (const { depth, lines, caveat } of reports("POST /analyse", {
      body: { ...line, lines: LINES, engine },
      signal,
    })) {
      this.#depth.textContent = `Depth ${depth}`;
      this.#showLines(position, lines);
      if (caveat) this.#body.append(h("p", { class: "note wary small" }, withCommands(caveat)));
    }
  }

  /**
   * @param {Scene} position
   * @param {ScoredLine[]} lines
   */
  #showLines(position, lines) {
    const [best] = lines;
    if (!best) return;
    const meter = h("div", { class: "meter" }, h("div"));
    meter.style.setProperty(
      "--white",
      String(position.turn === "white" ? best.chances : 1 - best.chances),
    );
    const rows = lines.map(({ score, moves }) =>
      this.#row(moves[0], [
        scoreChip(position, score),
        h("span", {}, unbroken(writtenLine(moves))),
      ]),
    );
    this.#fill(meter, rows);
    this.#board.draw([{ path: best.moves[0]?.path ?? [], tone: "idea" }]);
  }

  /**
   * @param {Scene} position
   * @param {Values} values
   */
  #showValues({ turn, legal }, values) {
    const choices = values.moves.map((worth) => ({
      ...worth,
      move: legal.find(({ id }) => id === worth.id),
    }));
    const rows = choices.map(({ move, value, plies }) => {
      const words =
        plies === null ? capitalised(value) : `${capitalised(value)} in ${movesIn(plies)}`;
      return this.#row(move, [
        h("span", {}, move && written(move)),
        h("span", { class: `badge ${VALUE_TONES[value]}` }, words),
      ]);
    });
    const winner = capitalised(values.value === "win" ? turn : adversary(turn));
    const verdict =
      values.value === "draw"
        ? "Drawn with best play."
        : `${winner} wins${values.plies === null ? "" : ` in ${movesIn(values.plies)}`}.`;
    this.#depth.textContent = "From the endgame tables";
    this.#fill(h("p", {}, verdict, values.caveat && ` ${values.caveat}`), rows);
    this.#board.draw(
      choices
        .map(({ move, value }) => ({ path: move?.path ?? [], tone: VALUE_TONES[value] }))
        .reverse(),
    );
  }

  /**
   * @param {HTMLElement} head
   * @param {HTMLElement[]} rows
   */
  #fill(head, rows) {
    const focused = [...this.#body.querySelectorAll("button")].findIndex((row) =>
      row.matches(":focus"),
    );
    fill(this.#body, head, h("div", { class: "lines" }, rows));
    this.#body.inert = false;
    rows[focused]?.focus();
  }

  /**
   * @param {Move | undefined} move
   * @param {HTMLElement[]} content
   */
  #row(move, content) {
    const onclick = () => move && this.#study.edit({ do: "play", moves: [move.id] });
    return h("button", { type: "button", class: "quiet", onclick }, content);
  }
}

/** @param {string} text Its commands stand between backticks. */
function withCommands(text) {
  return text.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part));
}

/** @param {number} plies */
function movesIn(plies) {
  return Math.ceil(Math.abs(plies) / 2);
}

/**
 * By custom a score is that of the side that opens the game. Its colour says who leads.
 * @param {Scene} position
 * @param {Score} score
 */
function scoreChip({ game, turn }, score) {
  const forMover = "plies" in score ? score.plies : score.cp;
  const leader = forMover > 0 ? turn : adversary(turn);
  const sign = forMover === 0 ? "" : leader === firstToMove(game) ? "+" : "−";
  const estimate = Math.abs(forMover) < RULED_WIN ? (Math.abs(forMover) / 100).toFixed(2) : "won";
  const size = "plies" in score ? `#${movesIn(forMover)}` : estimate;
  return h("b", { class: `chip ${forMover === 0 ? "" : leader}` }, sign + size);
}
