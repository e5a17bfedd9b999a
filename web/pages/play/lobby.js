/**
 * @import { Scene } from "../../app/replies.js"
 * @import { Page } from "../../app/router.js"
 */
import { api } from "../../app/api.js";
import { fill, h } from "../../app/dom.js";
import { numbered, positionAfter } from "../../app/moves.js";
import { button } from "../../components/controls.js";
import { engineNames } from "../../components/engines.js";
import { pageBoard } from "../../components/page-board.js";
import { beginGame, options } from "./options.js";
import { coachOption, optionsForm } from "./options-form.js";
import { movesMade } from "./words.js";

/**
 * The choice of a game: either from its start, or one from the position of `?fen=`.
 * With `?coach` the coach is chosen already.
 * @param {Page} page
 */
export async function openLobby({ root, query, signal }) {
  const fen = query.get("fen")?.trim() || undefined;
  const starts = fen ? [fen] : ["chess", "draughts"];
  const positions = await Promise.all(starts.map((start) => positionAfter(start, [], signal)));

  const unfinished = fen ? [] : (await api("GET /play", { signal })).unfinished;
  const [engines, opponents] = await Promise.all([
    engineNames(signal),
    api("GET /opponents", { signal }),
  ]);

  /** @param {Scene} position */
  function card(position) {
    const board = pageBoard(signal);
    const begin = () => beginGame(position.game, options, fen);
    const waiting = unfinished.find(({ game }) => game === position.game);
    const last = waiting && movesMade(waiting).at(-1);
    board.show(position);
    board.element.inert = true;
    return h(
      "section",
      { class: "stack" },
      h("div", { class: "plate", onclick: begin }, board.element),
      button(fen ? "Play from here" : `Play ${position.game}`, begin, "primary"),
      last && h("a", { href: `/play/${waiting?.id}` }, `Go on from ${numbered(last)}`),
    );
  }

  fill(
    root,
    h("h1", { class: "title" }, fen ? positions[0]?.state : "Sit down to a game"),
    h(
      "div",
      { class: "lobby" },
      h("div", { class: "games" }, positions.map(card)),
      coachOption(query.has("coach")),
      optionsForm(Boolean(fen), engines, opponents),
    ),
  );
}
