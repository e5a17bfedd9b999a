/**
 * @import { Page } from "../../app/router.js"
 * @import { ListedDraft } from "../../app/replies.js"
 * @import { Source } from "./study.js"
 *
 * @typedef {object} Memory What this tab was studying last.
 * @property {string} record
 * @property {number[]} at
 * @property {string} query That of its address.
 */
import { api, isOfKind } from "../../app/api.js";
import { fill, h } from "../../app/dom.js";
import { apiJob } from "../../app/jobs.js";
import { setAddress } from "../../app/router.js";
import { recall, remember } from "../../app/storage.js";
import { chosen } from "../../components/dialog.js";
import { Draft } from "./draft.js";
import { draftOffer } from "./drafts.js";
import { Opener } from "./opener.js";
import { Study } from "./study.js";
import { toolbar } from "./toolbar.js";
import { Workspace } from "./workspace.js";

/**
 * `?game=` opens a game of the library, at `&ply=` and with a `&review`; `?fen=` opens a position;
 * `?book=` with `&number=` a game of a book, `&at=` a place in it;
 * and `?draft=` a study that is not yet saved. With none, the tab goes on with its last study.
 * @param {Page} page
 */
export async function open({ root, query, signal }) {
  let shown = new AbortController();
  /** @type {Study | undefined} */
  let study;

  /**
   * @param {Source} source
   * @param {URLSearchParams} asked What it was opened by.
   * @param {ListedDraft[]} drafts
   */
  async function lay(source, asked, drafts) {
    const next = await Study.of(source, signal);
    shown.abort();
    shown = new AbortController();
    study = next;
    const within = AbortSignal.any([signal, shown.signal]);
    const workspace = new Workspace(next, within, asked.has("review"));
    const others = drafts.filter(({ key }) => key !== next.draft.key);
    const bar = toolbar(next, workspace, opener, others, within);
    bar.prepend(draftOffer(next, others, within));
    const beside = h("div", { class: "beside pane" }, bar, workspace.panels);
    fill(root, h("div", { class: "spread fitted" }, workspace.board.element, beside));
    next.addEventListener("change", () => notePlace(next, asked), { signal: within });
    notePlace(next, asked);
    await workspace.show();
  }

  const listDrafts = async () => (await api("GET /study/drafts", { signal })).drafts;
  const opener = new Opener(signal, async (record) => {
    if (study?.isChanged) {
      const [discard, keep] = ["Discard it", "Keep it as a draft"];
      const answer = await chosen("This study is not saved.", [discard, keep], keep);
      if (!answer) return;
      if (answer === discard) await study.discard();
    }
    await lay({ record }, new URLSearchParams(), await listDrafts());
  });

  const memory = /** @type {Memory | null} */ (recall("sessionStorage", "study"));
  const goesOn = memory && !["game", "fen", "draft", "book"].some((name) => query.has(name));
  const [asked, drafts] = [goesOn ? new URLSearchParams(memory.query) : query, await listDrafts()];
  const found = await sourceOf(asked, drafts, signal).catch((error) => {
    if (!goesOn || !isOfKind(error, "missing")) throw error;
    for (const name of ["game", "book"]) asked.delete(name);
  });
  const last = goesOn && !asked.has("draft") ? memory.record : "chess";
  const source = found ?? { record: last };
  await lay(
    source.record === memory?.record && !query.has("at") ? { ...source, at: memory.at } : source,
    asked,
    drafts,
  );
  const ply = Number(query.get("ply"));
  if (ply > 0) study?.goTo(study.view.line[ply - 1] ?? study.view.line.at(-1));
}

/**
 * @param {URLSearchParams} query
 * @param {ListedDraft[]} drafts
 * @param {AbortSignal} signal
 * @returns {Promise<Source | undefined>}
 */
async function sourceOf(query, drafts, signal) {
  const [draft, game, fen, book] = ["draft", "game", "fen", "book"].map((name) =>
    query.get(name)?.trim(),
  );
  if (draft && drafts.some(({ key }) => key === draft)) {
    const stored = await api("GET /study/drafts/{key}", { path: [draft], signal });
    return { ...stored, draft: new Draft(stored) };
  }
  if (book && !game) {
    const path = [book, query.get("number") ?? 1];
    const { record } = await apiJob("Reading the book", "GET /books/{id}/games/{number}", {
      path,
      signal,
    });
    return { record, at: [...(query.get("at") ?? "").matchAll(/\d+/g)].map(Number) };
  }
  if (!game) return fen ? { record: fen } : undefined;
  const stored = await api("GET /study/games/{id}", { path: [game], signal });
  // A game played here stays as it was played: its notes go into a study of their own.
  return { record: stored.record, of: stored.played ? null : stored };
}

/**
 * Has the address and the tab's memory say what is being studied, for a reload to find.
 * @param {Study} study
 * @param {URLSearchParams} asked
 */
function notePlace({ of, draft, view, place }, asked) {
  const game = of?.id ?? asked.get("game");
  const origin = game
    ? [["game", game]]
    : ["fen", "book", "number"].map((name) => [name, asked.get(name)]);
  const named = [...origin, ["draft", draft.key]];
  const query = `${new URLSearchParams(named.flatMap(([name, value]) => (value ? [[`${name}`, `${value}`]] : [])))}`;
  setAddress(query ? `/study?${query}` : "/study");
  remember("sessionStorage", "study", { record: view.record, at: place, query });
}
