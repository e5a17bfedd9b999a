/** @import { Game } from "../../board/types.js" */
import { api } from "../../app/api.js";
import { preferences } from "../../app/preferences.js";
import { navigate } from "../../app/router.js";
import { recall, remember } from "../../app/storage.js";
import { singly } from "../../app/tasks.js";

/** An ordinary game against the engine. */
export const USUAL = {
  vs: "engine",
  engine: "",
  elo: "",
  opening: "",
  side: "",
  clock: "",
  laws: "casual",
  chessOdds: "",
  draughtsStart: "",
  losing: false,
  giving: false,
  blindfold: false,
  coach: false,
};

/** The options of the next game, which this browser remembers. */
export const options = { ...USUAL, ...recall("localStorage", "play-options") };

/**
 * What changes an option, and remembers it.
 * @param {keyof typeof USUAL} key
 */
export function setter(key) {
  return (/** @type {string | boolean} */ value) =>
    remember("localStorage", "play-options", Object.assign(options, { [key]: value }));
}

/** Begins a game, and goes to it. Where it is from a FEN, odds, ballots and openings are left out. */
export const beginGame = singly(
  async (
    /** @type {Game} */ game,
    /** @type {typeof USUAL} */ chosen,
    /** @type {string | undefined} */ fen,
  ) => {
    const { id } = await api("POST /play", { body: conditions(game, chosen, fen) });
    const isTurned = chosen.vs === "human" && chosen.side === "black";
    await navigate(`/play/${id}${isTurned ? "?bottom=black" : ""}`);
  },
);

/**
 * The options, as the server takes them.
 * @param {Game} game
 * @param {typeof USUAL} chosen
 * @param {string} [fen]
 */
function conditions(game, chosen, fen) {
  const { vs, side, clock, laws, giving, blindfold, coach, chessOdds, draughtsStart } = chosen;
  const isLosing = game === "draughts" && chosen.losing;
  const [openingsGame, opening] = fen || isLosing ? [] : chosen.opening.split(/:(.*)/);
  const start = fen || openingsGame === game ? "" : game === "chess" ? chessOdds : draughtsStart;
  const isBallot = game === "draughts" && start.endsWith("-move");
  const strength = chosen.elo ? { elo: Number(chosen.elo) } : { level: Number(preferences.level) };
  return {
    ...{ position: fen ?? game, vs, laws, giving, blindfold, coach },
    ...{ side: side || null, clock: clock || null },
    ...(game === "chess" && chosen.engine ? { engine: chosen.engine } : strength),
    ...(openingsGame === game && { opening }),
    variant: isLosing ? "losing" : "standard",
    [isBallot ? "ballot" : "odds"]: start || null,
  };
}
