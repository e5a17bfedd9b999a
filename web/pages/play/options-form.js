import { h } from "../../app/dom.js";
import { prefer, preferences } from "../../app/preferences.js";
import { choice, field, menu, toggle } from "../../components/controls.js";
import { engineMenu } from "../../components/engines.js";
import { options, setter } from "./options.js";

const LEVELS = ["1, the gentlest", "2", "3", "4", "5", "6", "7", "8", "9", "10, full strength"];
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
    vs === "engine" ? `Against level ${preferences.level}` : "Two players",
    vs === "engine" && options.engine && `${options.engine} at chess`,
    side && (side === "lot" ? "colours by lot" : `as ${side === "white" ? "White" : "Black"}`),
    clock ? `clock ${clock}` : "no clock",
    `${laws} laws`,
    !fromFen && chessOdds && "chess at odds",
    !fromFen &&
      draughtsStart &&
      (draughtsStart.endsWith("-move") ? "draughts by ballot" : "draughts at odds"),
    options.losing && "the losing game at draughts",
    blindfold && "blindfold",
  ];
  return parts.filter(Boolean).join(", ");
}

/**
 * The options, folded behind a line that sums them up.
 * @param {boolean} fromFen Whether the game will begin from a position that was set up.
 * @param {string[]} engines The names of the other engines.
 */
export function optionsForm(fromFen, engines) {
  if (!engines.includes(options.engine)) options.engine = "";
  const gist = h("span", { class: "faint" }, summary(fromFen));
  const levels = LEVELS.map(
    (name, index) => /** @type {[string, string]} */ ([`${index + 1}`, name]),
  );
  const clock = h("input", {
    list: "clocks",
    value: options.clock,
    placeholder: "None, or as 5+3",
  });
  clock.addEventListener("input", () => setter("clock")(clock.value.trim()));
  const refresh = () => gist.replaceChildren(summary(fromFen));
  /** @param {{target: HTMLDetailsElement}} event */
  const ontoggle = ({ target }) => fromFen || target.scrollIntoView({ block: "nearest" });
  return h(
    "details",
    { class: "options panel", open: fromFen, onchange: refresh, ontoggle },
    h("summary", {}, "Options ", gist),
    h(
      "div",
      {},
      choice("Opponent", { engine: "Fireside", human: "A friend" }, options.vs, setter("vs")),
      menu("Level", levels, preferences.level, (level) =>
        prefer({ level: /** @type {typeof preferences.level} */ (level) }),
      ),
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
}
