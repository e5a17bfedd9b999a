/**
 * A run against the clock. Its clock goes on while the page is left.
 *
 * @import { Page } from "../../app/router.js"
 * @import { ClockRun, PuzzleView } from "../../app/replies.js"
 * @import { Attempt } from "./puzzle.js"
 *
 * @typedef {object} Going
 * @property {ClockRun} run
 * @property {number} deadline
 * @property {boolean[]} results Whether each so far was solved.
 * @property {Attempt} [attempt]
 */
import { announce } from "../../app/announcer.js";
import { api } from "../../app/api.js";
import { fill, h } from "../../app/dom.js";
import { keptPlace } from "../../app/place.js";
import { count } from "../../app/words.js";
import { button } from "../../components/controls.js";
import { PuzzlePane } from "./puzzle.js";
import { spread } from "./spread.js";
import { solvingAddress } from "./words.js";

const TICK_MILLISECONDS = 200;

/** @param {Page} page */
export async function showRun({ root, query, signal }) {
  const drawn = () => api("GET /practice/run", { query: { game: query.get("game") }, signal });
  const offered = await drawn();
  /** @type {{going?: Going}} */
  const place = keptPlace(signal, `run ${offered.game}`, {});
  const clock = h("span", { class: "time", role: "timer" });
  const score = h("p", { class: "score faint small" });
  const between = h("div", { class: "ending stack", tabindex: -1 });
  const skipper = button("Skip, as a miss", () => pane.giveUp(), "quiet");
  const stopper = button("Stop", end, "quiet");
  const pane = new PuzzlePane(signal, heed);

  function tick() {
    const left = place.going
      ? Math.ceil((place.going.deadline - Date.now()) / 1000)
      : offered.seconds;
    const seconds = Math.max(0, left);
    clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (left <= 0) end();
  }

  function paint() {
    const { going } = place;
    const [solved, missed] = tally(going?.results ?? []);
    score.textContent = going ? `${solved} solved, ${missed} of ${going.run.misses} misses` : "";
    between.hidden = Boolean(going);
    pane.element.hidden = skipper.hidden = stopper.hidden = !going;
    tick();
  }

  async function begin() {
    const run = await drawn();
    place.going = { run, deadline: Date.now() + run.seconds * 1000, results: [] };
    await setNext(place.going);
    pane.focus();
  }

  /** @param {Going} going */
  async function setNext(going) {
    const id = going.run.puzzles[going.results.length];
    if (!id || tally(going.results)[1] >= going.run.misses) return end();
    if (going.attempt?.id !== id) going.attempt = { id, last: { timed: true } };
    await pane.open(going.attempt);
    if (!place.going) pane.close();
    paint();
  }

  /** @param {PuzzleView} view */
  async function heed({ verdict, about }) {
    const { going } = place;
    if (!going || !(about || verdict?.grade === "wrong")) return;
    const isSolved = verdict?.grade === "solved";
    going.results.push(isSolved);
    await setNext(going);
    if (!place.going) return;
    announce(`${isSolved ? "Solved." : "Missed."} ${pane.question}`);
  }

  async function end() {
    const { going } = place;
    if (!going) return;
    place.going = undefined;
    pane.close();
    paint();
    const { game, puzzles } = going.run;
    const missed = puzzles.filter((_, at) => going.results[at] === false);
    const { message } = await api("POST /practice/run", {
      body: { game, solved: tally(going.results)[0] },
      signal,
    });
    const again = solvingAddress({ only: missed.join() });
    fill(
      between,
      h("h2", {}, message),
      button("Run again", begin, "primary"),
      missed.length > 0 &&
        h("a", { href: again }, `Go over the ${count(missed.length, "puzzle")} missed`),
    );
    between.focus();
  }

  const terms = `You have ${offered.seconds / 60} minutes, and ${offered.misses} misses end the run.`;
  fill(
    between,
    h("p", {}, `The puzzles grow harder as you go. ${terms}`),
    button("Start", begin, "primary"),
  );
  pane.board.show({ game: offered.game, men: {} });
  const heading = [h("h1", {}, "Against the clock ", clock), score];
  fill(root, spread(heading, pane.board.element, [pane.element, between], [stopper, skipper]));
  if (place.going) await setNext(place.going);
  paint();
  const ticking = setInterval(tick, TICK_MILLISECONDS);
  signal.addEventListener("abort", () => clearInterval(ticking));
}

/**
 * @param {boolean[]} results
 * @returns {[solved: number, missed: number]}
 */
function tally(results) {
  const solved = results.filter(Boolean).length;
  return [solved, results.length - solved];
}
