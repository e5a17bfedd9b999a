/**
 * Offering back the studies that were left unsaved.
 *
 * @import { ListedDraft } from "../../app/replies.js"
 * @import { Study } from "./study.js"
 */
import { notify } from "../../app/announcer.js";
import { h } from "../../app/dom.js";
import { navigate } from "../../app/router.js";
import { count } from "../../app/words.js";
import { button, iconButton } from "../../components/controls.js";
import { confirmed, openDialog } from "../../components/dialog.js";
import { Draft } from "./draft.js";
import { titleOf } from "./study.js";

/**
 * A line that offers the draft of this game or, on a fresh board, the latest of all. It goes once
 * the study is changed.
 * @param {Study} study
 * @param {ListedDraft[]} drafts
 * @param {AbortSignal} signal
 */
export function draftOffer(study, drafts, signal) {
  const isFresh = !study.of && study.view.line.length === 0;
  const draft = drafts.find(({ of }) => isFresh || (of && of.id === study.of?.id));
  if (!draft || study.isChanged) return "";
  const what = isFresh ? `“${nameOf(draft)}”` : "this game";
  const offer = h(
    "div",
    { class: "note wary row apart draft-offer" },
    h("p", {}, `You left changes to ${what} unsaved on ${when(draft)}.`),
    h(
      "div",
      { class: "row" },
      button("Go on with them", () => take(draft), "primary"),
      button("Discard them", () => discard(draft)),
    ),
  );
  study.addEventListener("change", () => study.isChanged && offer.remove(), { signal });
  return offer;
}

/** @param {ListedDraft[]} drafts */
export function listDrafts(drafts) {
  const items = drafts.map((draft) => {
    const about = [count(Math.ceil(draft.plies / 2), "move"), when(draft)].join(" · ");
    const label = [h("span", {}, nameOf(draft)), h("span", { class: "faint small" }, about)];
    return h(
      "li",
      { class: "row" },
      button(label, () => take(draft), "quiet"),
      iconButton("close", `Discard ${nameOf(draft)}`, () => discard(draft)),
    );
  });
  openDialog("Unsaved studies", h("ol", { class: "file-games" }, items));
}

/** @param {ListedDraft} draft */
function take({ key }) {
  return navigate(`/study?${new URLSearchParams({ draft: key })}`);
}

/** @param {ListedDraft} draft */
async function discard(draft) {
  if (!(await confirmed(`Discard the changes to “${nameOf(draft)}”?`, "Discard"))) return;
  await new Draft(draft).discard();
  await navigate(location.pathname + location.search);
  notify("The changes are discarded.");
}

/** @param {ListedDraft} draft */
function nameOf(draft) {
  return titleOf(draft) || (draft.of ? `Game ${draft.of.id}` : `A study at ${draft.game}`);
}

/** @param {ListedDraft} draft */
function when({ changed }) {
  return new Date(changed * 1000).toLocaleString("en-GB", {
    dateStyle: "long",
    timeStyle: "short",
  });
}
