/** @import { Move, Sitting } from "../../app/replies.js" */
import { capitalised, printedResult } from "../../app/words.js";
import { termLink } from "../../components/terms.js";

/**
 * What the players are waiting for, or how the game ended.
 * @param {Sitting} sitting
 */
export function statusLine(sitting) {
  const { ending, result, players, turn, check, obligation, adjusting, offer, claim } = sitting;
  if (ending) return `${ending}. ${printedResult(result)}`;
  const isAlone = !isBetweenFriends(sitting);
  const called = (/** @type {{name: string}} */ { name }) =>
    name.replace(/ (level|rated) \d+$/, "");
  const offerer = offer && (players[offer].engine ? called(players[offer]) : capitalised(offer));
  const sentences = [
    check && "Check.",
    players[turn].engine
      ? `${called(players[turn])} is thinking…`
      : isAlone
        ? "Your move."
        : `${sitting.state}.`,
    sitting.moves_twice && `${capitalised(turn)} makes two moves.`,
    obligation && `${capitalised(obligation)}.`,
    adjusting && "J'adoube: your next touch only adjusts a man.",
    offerer && `${offerer} offers a draw.`,
    claim && `A draw may be claimed: ${claim}.`,
    mayClaimWithMove(sitting) && "A draw may be claimed with this move.",
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {Sitting} sitting */
export function lookingBackLine(sitting) {
  const advice = sitting.ending ? "" : " Go to the last move to play on.";
  return `Looking back. ${statusLine(sitting)}${advice}`;
}

/** @param {Sitting} sitting */
export function mayClaimWithMove({ claim, claim_with_move }) {
  return claim_with_move && !claim;
}

/**
 * Every move that has been made. The first of two given as odds comes before the game's start.
 * @param {Sitting} sitting
 * @returns {Move[]}
 */
export function movesMade({ extra_move, played }) {
  return extra_move ? [extra_move, ...played] : played;
}

/** @param {Sitting} sitting */
export function isBetweenFriends({ players }) {
  return !players.white.engine && !players.black.engine;
}

/**
 * What was agreed, in a line.
 * @param {Sitting} sitting
 */
export function conditionsLine({
  game,
  variant,
  conditions: { laws, clock, odds, ballot, blindfold },
}) {
  const parts = [
    [`${capitalised(laws)} laws`],
    variant && [termLink("losing-game", game), ": the side with no move wins"],
    clock && [`clock ${clock}`],
    odds && [termLink("odds", game), `: ${odds.replaceAll("-", " ")}`],
    ballot && [`${ballot} ballot`],
    blindfold && [termLink("blindfold", game)],
  ];
  return parts.flatMap((part) => (part ? [" · ", ...part] : [])).slice(1);
}
