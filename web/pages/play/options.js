/** @import { Game } from "../../board/types.js" */
import { api } from "../../app/api.js";
import { preferences } from "../../app/preferences.js";
import { navigate } from "../../app/router.js";
import { recall, remember } from "../../app/storage.js";

const USUAL = {
  vs: "engine",
  side: "",
  clock: "",
  laws: "casual",
  chessOdds: "",
  draughtsStart: "",
  giving: false,
  blindfold: false,
  coach: false,
};

/** The options of the next game, which this browser remembers. */
export const options = { ...USUAL, ...recall(localStorage, "play-options") };

/**
 * What changes an option, and remembers it.
 * @param {keyof typeof USUAL} key
 */
export function setter(key) {
  return (/** @type {string | boolean} */ value) =>
    remember(localStorage, "play-options", Object.assign(options, { [key]: value }));
}

let isBeginning = false;

/**
 * Begins a game under the options, and goes to it. A double click begins only one.
 * @param {Game} game
 * @param {string} [fen] Where to play from. Odds and ballots are then left out.
 */
export async function beginGame(game, fen) {
  if (isBeginning) return;
  isBeginning = true;
  try {
    const { id } = await api("POST /play", { body: conditions(game, fen) });
    await navigate(`/play/${id}`);
  } finally {
    isBeginning = false;
  }
}

/**
 * The options, as the server takes them.
 * @param {Game} game
 * @param {string} [fen]
 */
function conditions(game, fen) {
  const { vs, side, clock, laws, giving, blindfold, coach, chessOdds, draughtsStart } = options;
  const start = fen ? "" : game === "chess" ? chessOdds : draughtsStart;
  const isBallot = game === "draughts" && start !== "man";
  return {
    ...{ position: fen ?? game, vs, laws, giving, blindfold, coach },
    ...{ level: Number(preferences.level), side: side || null, clock: clock || null },
    [isBallot ? "ballot" : "odds"]: start || null,
  };
}
