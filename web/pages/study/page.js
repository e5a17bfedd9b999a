/**
 * @import { Page } from "../../app/router.js"
 * @import { Draft } from "./study.js"
 */
import { api } from "../../app/api.js";
import { fill, h } from "../../app/dom.js";
import { setAddress } from "../../app/router.js";
import { recall } from "../../app/storage.js";
import { confirmed } from "../../components/dialog.js";
import { Desk } from "./desk.js";
import { Opener } from "./opener.js";
import { draftKey, Study } from "./study.js";
import { toolbar } from "./toolbar.js";

/**
 * `?game=` opens a game of the library, at `&ply=` and with a `&review`; `?fen=` opens a position.
 * @param {Page} page
 */
export async function open({ root, query, signal }) {
  let sitting = new AbortController();
  /** @type {Study | undefined} */
  let study;

  /**
   * @param {Draft} draft
   * @param {boolean} wantsReview
   */
  async function lay(draft, wantsReview) {
    const next = new AbortController();
    const within = AbortSignal.any([signal, next.signal]);
    study = await Study.of(draft, within);
    sitting.abort();
    sitting = next;
    const desk = new Desk(study, within, wantsReview);
    fill(root, h("div", { class: "desk" }, toolbar(study, desk, opener, within), desk.parts));
    await desk.show();
  }

  const opener = new Opener(signal, async (record) => {
    const isLoss = study?.isChanged && study.view.line.length > 0;
    if (isLoss && !(await confirmed("Leave this study unsaved?", "Leave it"))) return;
    await lay({ record }, false);
    setAddress("/study");
    study?.keepDraft();
  });
  await lay(await firstDraft(query, signal), query.has("review"));
  const ply = Number(query.get("ply"));
  if (ply > 0) study?.goTo(study.view.line[ply - 1] ?? study.view.line.at(-1));
}

/**
 * Changes not yet saved come before what the library has.
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 * @returns {Promise<Draft>}
 */
async function firstDraft(query, signal) {
  const draft = /** @type {Draft | null} */ (recall(sessionStorage, draftKey()));
  const game = query.get("game");
  if (!game || draft?.isChanged) return draft ?? { record: query.get("fen")?.trim() || "chess" };
  const { id, revision, collection, record } = await api.get(
    `/study/games/${encodeURIComponent(game)}`,
    { signal },
  );
  // A game played here stays as it was played: its notes go into a study of their own.
  const kept = collection === "played" ? null : { id, revision };
  return { record, kept, at: draft && draft.record === record ? draft.at : [] };
}
