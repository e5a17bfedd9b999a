import { h } from "../../app/dom.js";
import { positionAfter } from "../../app/moves.js";
import { button, field, menu, VERBATIM } from "../../components/controls.js";
import { openDialog } from "../../components/dialog.js";
import { setupEditor } from "../../components/setup.js";

/** Long enough not to search between two letters of a word. */
const PAUSE_MILLISECONDS = 200;
/** Those that most searches do without, with their labels and an example of each. */
export const RARER = {
  since: ["From", "1851"],
  until: ["Until", "1851.06.21"],
  rating: ["Both rated", "2400, or 1500-1800"],
  material: ["Material", "KRPvKR, or 3KvKM"],
};
const FIELDS = ["player", "opponent", "opening", "result", "game", "position", "collection"].concat(
  Object.keys(RARER),
);
const ALWAYS_SHOWN = ["player", "collection"];

/** @type {[string, string][]} */
const RESULTS = [
  ["", "Any"],
  ["white", "White won"],
  ["black", "Black won"],
  ["draw", "Drawn"],
  ["unfinished", "Unfinished"],
];
/** @type {[string, string][]} */
const GAMES = [
  ["", "Either"],
  ["chess", "Chess"],
  ["draughts", "Draughts"],
];

/** The fields of a search, named as the route names them. */
export class SearchForm {
  /** @type {Record<string, string>} */
  #values;
  #onChange;
  #pause = 0;

  /**
   * @param {AbortSignal} signal
   * @param {URLSearchParams} query What the fields hold at first.
   * @param {() => unknown} onChange
   */
  constructor(signal, query, onChange) {
    this.#values = Object.fromEntries(FIELDS.map((name) => [name, query.get(name) ?? ""]));
    this.#onChange = onChange;
    const position = this.#input("position", "A FEN, or the first moves");
    // On a phone the other fields would push the games out of sight, so they wait to be asked for.
    const more = button("More", () => {
      more.ariaExpanded = String(more.ariaExpanded !== "true");
    });
    more.className = "more";
    more.ariaExpanded = String(
      Object.keys(this.values()).some((name) => !ALWAYS_SHOWN.includes(name)),
    );
    this.element = h(
      "search",
      { class: "panel" },
      field("Player", this.#input("player")),
      more,
      field("Against", this.#input("opponent")),
      field("Opening", this.#input("opening", "Name or ECO")),
      this.#menu("Result", "result", RESULTS),
      this.#menu("Game", "game", GAMES),
      h(
        "div",
        { class: "position" },
        field("Position", position),
        button("Set up", () => this.#setUp(position, signal)),
      ),
      h(
        "details",
        { open: Object.keys(RARER).some((name) => this.#values[name]) },
        h("summary", {}, "Date, rating and material"),
        h(
          "div",
          {},
          Object.entries(RARER).map(([name, [label = "", example]]) =>
            field(label, this.#input(name, example)),
          ),
        ),
      ),
    );
  }

  get collection() {
    return this.#values.collection ?? "";
  }

  set collection(name) {
    this.#values.collection = name;
  }

  /** The fields that are filled in. */
  values() {
    return Object.fromEntries(Object.entries(this.#values).filter(([, value]) => value.trim()));
  }

  /**
   * @param {string} name
   * @param {string} value
   * @param {number} [pause]
   */
  #set(name, value, pause = 0) {
    this.#values[name] = value;
    clearTimeout(this.#pause);
    this.#pause = window.setTimeout(this.#onChange, pause);
  }

  /**
   * @param {string} name
   * @param {string} [placeholder]
   */
  #input(name, placeholder) {
    const input = h("input", {
      type: "search",
      value: this.#values[name],
      placeholder,
      ...VERBATIM,
    });
    input.addEventListener("input", () => this.#set(name, input.value, PAUSE_MILLISECONDS));
    return input;
  }

  /**
   * @param {string} label
   * @param {string} name
   * @param {[string, string][]} options
   */
  #menu(label, name, options) {
    return menu(label, options, this.#values[name] ?? "", (value) => this.#set(name, value));
  }

  /**
   * @param {HTMLInputElement} input
   * @param {AbortSignal} signal
   */
  async #setUp(input, signal) {
    const start = await positionAfter(this.#values.game || "chess", [], signal);
    /** @param {{fen: string}} position */
    const seek = ({ fen }) => {
      dialog.close();
      input.value = fen;
      this.#set("position", fen);
    };
    const editor = setupEditor(signal, start, seek, () => dialog.close());
    const dialog = openDialog("Find a position", editor);
    dialog.classList.add("position-finder");
  }
}
