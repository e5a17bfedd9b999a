/** @import { Opponents } from "../../app/replies.js" */
import { h } from "../../app/dom.js";
import { prefer, preferences } from "../../app/preferences.js";
import { button, field } from "../../components/controls.js";
import { options, setter } from "./options.js";

const STEP = 50;

/** The engine's strength, in a few words. */
export function strengthInWords() {
  return options.elo ? `a rating of ${options.elo}` : `level ${preferences.level}`;
}

/**
 * The engine's strength: a menu of the levels and a slider of ratings, which follow each other, and what the
 * user's results suggest.
 * @param {Opponents} opponents
 * @param {() => void} onChange
 */
export function strengthControls({ ratings, games }, onChange) {
  const [min, max] = [ratings[0], ratings.at(-1)];
  const name = (/** @type {number} */ rating, /** @type {number} */ index) =>
    `${index + 1}${rating === min ? ", the gentlest" : rating === max ? ", full strength" : ""}`;
  const levels = h(
    "select",
    { "aria-label": "Level" },
    ratings.map((rating, index) => h("option", { value: rating }, name(rating, index))),
    h("option", { value: "", hidden: true }, "Between two levels"),
  );
  const slider = h("input", { type: "range", min, max, step: STEP });
  const figure = h("span", { "aria-hidden": "true" });

  /** @param {number} rating */
  function show(rating) {
    slider.value = figure.textContent = String(rating);
    levels.value = ratings.includes(rating) ? String(rating) : "";
  }

  /** @param {number} rating */
  async function choose(rating) {
    const level = /** @type {typeof preferences.level} */ (String(ratings.indexOf(rating) + 1));
    show(rating);
    setter("elo")(ratings.includes(rating) ? "" : String(rating));
    if (!options.elo) await prefer({ level });
    onChange();
  }

  levels.addEventListener("change", () => choose(Number(levels.value)));
  slider.addEventListener("input", () => show(Number(slider.value)));
  slider.addEventListener("change", () => choose(Number(slider.value)));
  show(Number(options.elo || ratings[Number(preferences.level) - 1]));
  const suggestions = games.map(
    ({ game, suggestion }) =>
      suggestion &&
      h(
        "p",
        { class: "row centred small" },
        `Your last ${suggestion.games} results at ${game} suggest an opponent rated ${suggestion.elo}.`,
        button(`Use ${suggestion.elo}`, () => choose(suggestion.elo), "quiet"),
      ),
  );
  const rating = h("label", { class: "field" }, h("span", {}, "Rough rating ", figure), slider);
  return { fields: [field("Level", levels), rating], suggestions };
}
