/**
 * What is due, each game's rating and themes, and the ways to a run, a report and a worksheet.
 *
 * @import { Page } from "../../app/router.js"
 * @import { Game, GameStanding, ThemeStanding } from "../../app/replies.js"
 */
import { ApiError, api } from "../../app/api.js";
import { fill, h } from "../../app/dom.js";
import { apiJob } from "../../app/jobs.js";
import { capitalised, count } from "../../app/words.js";
import { manIcon } from "../../board/svg.js";
import { button, iconButton } from "../../components/controls.js";
import { confirmed } from "../../components/dialog.js";
import { acceptDrops, fileButton } from "../../components/files.js";
import { ratingGraph } from "./graph.js";
import { invitation, solvingAddress } from "./words.js";
import { offerWorksheet } from "./worksheet.js";

/** @param {Page} page */
export async function showOverview({ root, signal }) {
  const [lede, games] = [h("p", { class: "lede" }), h("div", { class: "courses" })];
  const told = h("div", { class: "told", role: "status" });
  let standing = await api("GET /practice", { signal });

  function paint() {
    const later = standing.waiting > 0 && ` ${standing.waiting} will come back another day.`;
    fill(lede, invitation(standing), later);
    fill(
      games,
      standing.games.map((game) => gamePanel(game, remove)),
    );
  }

  async function refresh() {
    standing = await api("GET /practice", { signal });
    paint();
  }

  /** @param {string} collection */
  async function remove(collection) {
    if (!(await confirmed(`Remove the puzzles of “${collection}”?`, "Remove"))) return;
    await api("DELETE /puzzles", { query: { collection }, signal });
    await refresh();
  }

  /** @param {File} file */
  async function take(file) {
    fill(told, await imported(file, signal));
    await refresh();
  }

  acceptDrops(signal, take);
  paint();
  fill(
    root,
    h("h1", { class: "title" }, "Practice"),
    lede,
    h(
      "div",
      { class: "row centred ways" },
      h("a", { class: "button primary", href: "/practice/solve" }, "Today’s practice"),
      h("a", { class: "button", href: "/practice/report" }, "Your report"),
      button("Print a worksheet", () => offerWorksheet(standing, signal)),
      fileButton("Import puzzles", ".csv,.epd,.pgn,.pdn,.txt,.gz,.zst,.bz2,.zip", take),
    ),
    told,
    games,
  );
}

/**
 * Imports a file under its name, and gives a note of how that went.
 * @param {File} file
 * @param {AbortSignal} signal
 */
async function imported(file, signal) {
  try {
    const query = { collection: file.name.replace(/(.)\.[^.]*$/, "$1") };
    const { message, notes } = await apiJob("The import", "POST /puzzles", {
      body: file,
      query,
      signal,
    });
    const items = notes.map(({ line, message }) => h("li", {}, `Line ${line}: ${message}`));
    const list = items.length > 0 && h("ul", { class: "small" }, items);
    return h("div", { class: `note ${list ? "wary" : "good"}` }, h("p", {}, message), list);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return h("div", { class: "note bad" }, `${file.name}: ${error.message}`);
  }
}

/**
 * @param {GameStanding} standing
 * @param {(collection: string) => unknown} onRemove
 */
function gamePanel(standing, onRemove) {
  const { game, rating, provisional, history, tried, solved, mistakes, best_run } = standing;
  const tally = tried > 0 ? `${solved} solved of ${tried} tried` : "No puzzle tried yet";
  const guess = provisional && tried > 0 && "; the rating is still a guess";
  const sets = standing.collections.map(({ name, puzzles }) =>
    h(
      "li",
      {},
      h("a", { href: solvingAddress({ game, from: name }) }, name),
      h("span", { class: "faint small" }, count(puzzles, "puzzle")),
      iconButton("close", `Remove ${name}`, () => onRemove(name)),
    ),
  );
  const own = solvingAddress({ game, mine: "true" });
  return h(
    "section",
    { class: "course panel stack", "aria-label": capitalised(game) },
    h(
      "header",
      {},
      h("span", { class: "emblem" }, manIcon(game === "chess" ? "white-knight" : "black-crowned")),
      h("h2", {}, capitalised(game), history.length > 0 && `, rated ${rating}`),
      h("p", { class: "faint small" }, tally, guess),
    ),
    history.length > 1 && ratingGraph(history),
    h(
      "div",
      { class: "row" },
      h("a", { class: "button", href: solvingAddress({ game }) }, `Solve ${game} puzzles`),
      h("a", { class: "button", href: `/practice/run?game=${game}` }, "Against the clock"),
      best_run !== null && h("span", { class: "faint small" }, `Best run: ${best_run}`),
    ),
    mistakes > 0
      ? h("a", { href: own }, `${count(mistakes, "puzzle")} from your own games`)
      : h(
          "p",
          { class: "faint small" },
          "Review a game of yours, and its blunders become puzzles.",
        ),
    h("h3", { class: "rubric" }, "Themes"),
    h(
      "div",
      { class: "row themes" },
      standing.themes.map((theme) => themeLink(game, theme)),
    ),
    sets.length > 0 && [h("h3", { class: "rubric" }, "Imported"), h("ul", { class: "sets" }, sets)],
  );
}

/**
 * @param {Game} game
 * @param {ThemeStanding} theme
 */
function themeLink(game, { term, name, tried, solved, weak }) {
  return h(
    "a",
    { class: weak ? "theme wary" : "theme", href: solvingAddress({ game, theme: term }) },
    name,
    tried > 0 && h("small", {}, ` ${solved} of ${tried}`, weak && ", weak"),
  );
}
