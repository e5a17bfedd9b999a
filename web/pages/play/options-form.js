/** @import { Opponents } from "../../app/replies.js" */
import { h } from "../../app/dom.js";
import { choice, field, menu, toggle } from "../../components/controls.js";
import { engineMenu } from "../../components/engines.js";
import { options, setter } from "./options.js";
import { strengthControls, strengthInWords } from "./strength.js";

const CLOCKS = ["1+0", "3+2", "5+3", "10+5", "15+10", "30+20", "90+30"];
const CHESS_ODDS = {
  "": "None",
  "pawn-and-move": "Pawn and move",
  "pawn-and-two-moves": "Pawn and two moves",
  knight: "A knight",
  rook: "A rook",
  queen: "The queen",
};
const DRAUGHTS_STARTS = {
  "": "Go as you please",
  "two-move": "Two-move ballot",
  "three-move": "Three-move ballot",
  man: "At the odds of a man",
  "move-twice": "At the odds of moving twice",
};

/**
 * The one option that stands outside the fold, since a beginner would not look for it there.
 * @param {boolean} isAskedFor By the way that the user came.
 */
export function coachOption(isAskedFor) {
  if (isAskedFor) setter("coach")(true);
  return h(
    "div",
    { class: "row centred" },
    toggle("With the coach", options.coach, setter("coach")),
    h("span", { class: "faint small" }, "Says what each move does, and why a mistake is one."),
  );
}

/** @param {boolean} fromFen */
function summary(fromFen) {
  const { vs, side, clock, laws, blindfold, chessOdds, draughtsStart } = options;
  const parts = [
    vs === "engine" ? `Against ${strengthInWords()}` : "Two players",
    vs === "engine" && options.engine && `${options.engine} at chess`,
    side && (side === "lot" ? "colours by lot" : `as ${side === "white" ? "White" : "Black"}`),
    clock ? `clock ${clock}` : "no clock",
    `${laws} laws`,
    !fromFen && chessOdds && "chess at odds",
    !fromFen &&
      draughtsStart &&
      (draughtsStart.endsWith("-move") ? "draughts by ballot" : "draughts at odds"),
    !fromFen && options.opening.replace(/.*?:/, ""),
    options.losing && "the losing game at draughts",
    blindfold && "blindfold",
  ];
  return parts.filter(Boolean).join(", ");
}

/**
 * The options, folded behind a line that sums them up, and any strength that the user's results suggest.
 * @param {boolean} fromFen Whether the game will begin from a position that was set up.
 * @param {string[]} engines The names of the other engines.
 * @param {Opponents} opponents
 */
export function optionsForm(fromFen, engines, opponents) {
  if (!engines.includes(options.engine)) options.engine = "";
  const gist = h("span", { class: "faint" }, summary(fromFen));
  const clock = h("input", {
    list: "clocks",
    value: options.clock,
    placeholder: "None, or as 5+3",
  });
  clock.addEventListener("input", () => setter("clock")(clock.value.trim()));
  const refresh = () => gist.replaceChildren(summary(fromFen));
  /** @param {{target: HTMLDetailsElement}} event */
  const ontoggle = ({ target }) => fromFen || target.scrollIntoView({ block: "nearest" });
  const { fields, suggestions } = strengthControls(opponents, refresh);
  const form = h(
    "details",
    { class: "options panel", open: fromFen, onchange: refresh, ontoggle },
    h("summary", {}, "Options ", gist),
    h(
      "div",
      {},
      choice("Opponent", { engine: "Fireside", human: "A friend" }, options.vs, setter("vs")),
      fields,
      engineMenu("Engine at chess", engines, options.engine, setter("engine")),
      choice(
        "Your side",
        { "": "Usual", white: "White", black: "Black", lot: "By lot" },
        options.side,
        setter("side"),
      ),
      field("Clock: minutes + seconds a move", clock),
      h(
        "datalist",
        { id: "clocks" },
        CLOCKS.map((value) => h("option", { value })),
      ),
      !fromFen && [
        openingMenu(opponents),
        menu("Odds at chess", Object.entries(CHESS_ODDS), options.chessOdds, setter("chessOdds")),
        menu(
          "Opening at draughts",
          Object.entries(DRAUGHTS_STARTS),
          options.draughtsStart,
          setter("draughtsStart"),
        ),
      ],
      choice(
        "Laws",
        { casual: "Casual", "touch-move": "Touch-move", classic: "Classic" },
        options.laws,
        setter("laws"),
      ),
      h(
        "div",
        {},
        toggle("The losing game, at draughts", options.losing, setter("losing")),
        toggle("Blindfold", options.blindfold, setter("blindfold")),
        !fromFen && toggle("I give the odds", options.giving, setter("giving")),
      ),
    ),
  );
  return [suggestions, form];
}

/**
 * The named openings of both games. One that is chosen takes the place of odds or a ballot at its game.
 * @param {Opponents} opponents
 */
function openingMenu({ games }) {
  const groups = games.map(({ game, openings }) =>
    h(
      "optgroup",
      { label: `At ${game}` },
      openings.map((name) => h("option", { value: `${game}:${name}` }, name)),
    ),
  );
  const label = "Opening to practise";
  const select = h("select", { "aria-label": label }, h("option", { value: "" }, "None"), groups);
  select.value = options.opening;
  select.addEventListener("change", () => setter("opening")(select.value));
  return field(label, select);
}
