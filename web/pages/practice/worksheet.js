/** @import { Standing } from "../../app/replies.js" */
import { download } from "../../app/api.js";
import { fill, h } from "../../app/dom.js";
import { complain } from "../../app/failures.js";
import { asJob } from "../../app/jobs.js";
import { preferences } from "../../app/preferences.js";
import { button, choice, field, menu } from "../../components/controls.js";
import { openDialog } from "../../components/dialog.js";

/** @type {[string, string][]} */
const STRENGTHS = [
  ["", "Any, or near my rating"],
  ["500", "First steps (500)"],
  ["800", "Beginner (800)"],
  ["1100", "Improving (1100)"],
  ["1400", "Casual player (1400)"],
  ["1800", "Club player (1800)"],
];

/**
 * Asks what a worksheet is to hold, and saves it.
 * @param {Standing} standing
 * @param {AbortSignal} signal
 */
export function offerWorksheet({ games, usual }, signal) {
  /** @type {Record<string, string>} An empty value is left out of the request. */
  const wanted = {
    game: usual,
    count: "12",
    per_page: "6",
    paper: "a4",
    notation: preferences.notation,
  };
  const [subject, refusal] = [h("div"), h("div", { role: "alert" })];
  const title = h("input", { type: "text", maxlength: 60 });
  const setter = (/** @type {string} */ name) => (/** @type {string} */ value) => {
    wanted[name] = value;
  };
  let set = "";

  /** @param {string} chosen */
  function offerSubjects(chosen) {
    [wanted.game, set] = [chosen, ""];
    const {
      themes = [],
      collections = [],
      mistakes = 0,
    } = games.find((it) => it.game === chosen) ?? {};
    /** @type {(name: string, value: string, label: string) => [string, string]} */
    const option = (name, value, label) => [String(new URLSearchParams({ [name]: value })), label];
    const options = [
      option("theme", "", "All themes"),
      ...(mistakes > 0 ? [option("mine", "true", "From my own games")] : []),
      ...collections.map(({ name }) => option("from", name, `From ${name}`)),
      ...themes.map(({ term, name }) => option("theme", term, name)),
    ];
    const onChange = (/** @type {string} */ value) => {
      set = value;
    };
    fill(subject, menu("Puzzles", options, "", onChange));
  }

  async function save() {
    const all = { ...wanted, ...Object.fromEntries(new URLSearchParams(set)), title: title.value };
    const query = Object.fromEntries(Object.entries({ ...all, to: "pdf" }).filter(([, it]) => it));
    try {
      await asJob("The worksheet", { query, signal }, (job) => download("GET /puzzles", job));
      dialog.close();
    } catch (error) {
      complain(refusal, error);
    }
  }

  offerSubjects(usual);
  const notations = { descriptive: "Descriptive", algebraic: "Algebraic" };
  const dialog = openDialog(
    "A worksheet",
    choice("Game", { chess: "Chess", draughts: "Draughts" }, usual, offerSubjects),
    h("div", { class: "row" }, subject, menu("Strength", STRENGTHS, "", setter("rating"))),
    h(
      "div",
      { class: "row" },
      choice("How many", { 6: "6", 12: "12", 24: "24", 48: "48" }, "12", setter("count")),
      choice("On a page", { 6: "Six", 12: "Twelve" }, "6", setter("per_page")),
      choice("Paper", { a4: "A4", letter: "Letter" }, "a4", setter("paper")),
    ),
    choice("Chess notation", notations, preferences.notation, setter("notation")),
    field("Heading", title),
    refusal,
    h("div", { class: "row" }, button("Save the PDF", save, "primary")),
  );
}
