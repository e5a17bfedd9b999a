/**
 * A player's report. The address names the player, and the line that is open.
 *
 * @import { Page } from "../../app/router.js"
 * @import { GameReport, ReportLine } from "../../app/replies.js"
 */
import { api } from "../../app/api.js";
import { fill, h } from "../../app/dom.js";
import { complain } from "../../app/failures.js";
import { apiJob } from "../../app/jobs.js";
import { keptPlace } from "../../app/place.js";
import { onPreference } from "../../app/preferences.js";
import { navigate } from "../../app/router.js";
import { capitalised, count } from "../../app/words.js";
import { field, VERBATIM } from "../../components/controls.js";
import { termLink, withTerms } from "../../components/terms.js";
import { solvingAddress } from "./words.js";

/** The name that a person has in games against Fireside. */
const PLAYED_HERE = "Human";
const MOST_EXAMPLES = 10;
const TONES = { rarer: "good", commoner: "bad", steady: null, unknown: null };

/** @param {Page} page */
export async function showReport({ root, query, signal, setTitle }) {
  const player = query.get("player");
  const usual = player ?? (await api("GET /practice", { signal })).learner ?? PLAYED_HERE;
  const name = h("input", { type: "text", value: usual, required: true, ...VERBATIM });
  const [results, refusal] = [h("div", { class: "stack" }), h("div", { role: "alert" })];
  /** @type {Record<string, boolean>} */
  const opened = keptPlace(signal, `report ${player}`, {});

  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    navigate(`/practice/report?${new URLSearchParams({ player: name.value.trim() })}`);
  };

  async function draw() {
    try {
      const asked = { body: { player }, signal };
      const { reports, namesakes } = await apiJob("The report", "POST /report", asked);
      fill(
        results,
        namesakes && h("p", { class: "note wary" }, namesakes),
        reports.map((report) => section(report, opened)),
      );
    } catch (error) {
      complain(refusal, error);
    }
  }

  setTitle("Report");
  const submit = h("button", { type: "submit", class: "primary" }, "Make the report");
  fill(
    root,
    h(
      "div",
      { class: "report stack" },
      h("h1", { class: "title" }, "What costs you most"),
      h(
        "p",
        { class: "lede" },
        "From your latest games in the ",
        h("a", { href: "/library" }, "library"),
        `. Those played here are under the name ${PLAYED_HERE}.`,
      ),
      h("form", { class: "row centred", onsubmit }, field("Player", name), submit),
      refusal,
      results,
    ),
  );
  if (!player) return;
  onPreference("notation", draw, signal);
  await draw();
}

/**
 * @param {GameReport} report
 * @param {Record<string, boolean>} opened Which lines are open.
 */
function section(report, opened) {
  const parts = {
    "By kind": report.kinds,
    "By phase": report.phases,
    "By opening": report.openings,
  };
  const lists = Object.entries(parts).filter(([, lines]) => lines.length > 0);
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, capitalised(report.game)),
    h("p", { class: report.few_games ? "note wary" : "note" }, report.summary),
    lists.map(([heading, lines]) => [
      h("h3", { class: "rubric" }, heading),
      h(
        "div",
        {},
        lines.map((line) => entry(report, line, lines[0]?.cost ?? 1, opened)),
      ),
    ]),
    lists.length > 0 &&
      h(
        "p",
        { class: "faint small" },
        "A cost of 1 is as much as turning a won game into a lost one.",
      ),
  );
}

/**
 * @param {GameReport} report
 * @param {ReportLine} line
 * @param {number} greatest The greatest cost in its list.
 * @param {Record<string, boolean>} opened
 */
function entry({ game, mistakes }, line, greatest, opened) {
  const { id, name, cost, examples, puzzles, remedy, term, trend } = line;
  const [key, tone] = [`${game} ${id}`, TONES[trend.verdict]];
  const shown = examples.slice(0, MOST_EXAMPLES).flatMap((at) => mistakes[at] ?? []);
  const items = shown.map(({ number, ply, title, text }) =>
    h(
      "li",
      {},
      h("a", { href: `/study?game=${number}&ply=${ply}&review` }, title),
      h("p", {}, withTerms(text, game)),
    ),
  );
  const practice = solvingAddress({ only: puzzles.join() });
  const ontoggle = () => {
    opened[key] = element.open;
  };
  const element = h(
    "details",
    { open: opened[key], ontoggle },
    h(
      "summary",
      {},
      h(
        "span",
        { class: "name" },
        name,
        " ",
        tone && h("span", { class: `badge ${tone}` }, trend.verdict),
      ),
      h(
        "span",
        { class: "faint small" },
        `${count(examples.length, "mistake")}, cost ${cost.toFixed(1)}`,
      ),
      h("progress", { value: cost, max: greatest, "aria-hidden": "true" }),
    ),
    h(
      "div",
      { class: "stack" },
      remedy && h("p", {}, remedy, term && [" See ", termLink(term, game), "."]),
      puzzles.length > 0 &&
        h(
          "div",
          {},
          h(
            "a",
            { class: "button", href: practice },
            `Solve its ${count(puzzles.length, "puzzle")}`,
          ),
        ),
      examples.length > shown.length &&
        h("p", { class: "faint small" }, `The ${shown.length} that cost most:`),
      h("ul", { class: "stack" }, items),
    ),
  );
  return element;
}
