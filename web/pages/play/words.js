/** @import { Sitting } from "../../app/replies.js" */
import { capitalised, printedResult } from "../../app/words.js";
import { termLink } from "../../components/terms.js";

/**
 * What the players are waiting for, or how the game ended.
 * @param {Sitting} sitting
 */
export function statusLine(sitting) {
  const { ending, result, players, turn, check, obligation, adjusting, offer, claim } = sitting;
  if (ending) return `${ending}. ${printedResult(result)}`;
  const isAlone = players.white.engine || players.black.engine;
  const offerer = offer && (players[offer].engine ? "Fireside" : capitalised(offer));
  const sentences = [
    check && "Check.",
    players[turn].engine ? "Fireside is thinking…" : isAlone ? "Your move." : `${sitting.state}.`,
    sitting.moves_twice && `${capitalised(turn)} makes two moves.`,
    obligation && `${capitalised(obligation)}.`,
    adjusting && "J'adoube: your next touch only adjusts a man.",
    offerer && `${offerer} offers a draw.`,
    claim && `A draw may be claimed: ${claim}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * What was agreed, in a line.
 * @param {Sitting} sitting
 */
export function conditionsLine({ conditions: { laws, clock, odds, ballot, blindfold } }) {
  const parts = [
    [`${capitalised(laws)} laws`],
    clock && [`clock ${clock}`],
    odds && [termLink("odds"), `: ${odds.replaceAll("-", " ")}`],
    ballot && [`${ballot} ballot`],
    blindfold && [termLink("blindfold")],
  ];
  return parts.flatMap((part) => (part ? [" · ", ...part] : [])).slice(1);
}
