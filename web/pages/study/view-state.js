/**
 * @import { Side } from "../../board/types.js"
 * @import { Study } from "./study.js"
 *
 * @typedef {object} ViewState How a study is being looked at.
 * @property {string} record The study that this is of.
 * @property {Side} bottom
 * @property {string} aid The name of the open tab.
 * @property {boolean} isReviewed
 * @property {number} retried The ply of the mistake that is being tried again, or 0.
 */
import { keptPlace } from "../../app/place.js";

/**
 * The view that this tab last had, if it was on the same study.
 * @param {Study} study
 * @param {AbortSignal} signal
 * @returns {ViewState}
 */
export function keptViewState(study, signal) {
  const { record, tags } = study.view;
  const bottom = tags.WhiteLevel && !tags.BlackLevel ? "black" : "white";
  /** @type {ViewState} */
  const fresh = { record, bottom, aid: "Engine", isReviewed: false, retried: 0 };
  const kept = keptPlace(signal, "study", fresh);
  study.addEventListener("change", () => Object.assign(kept, { record: study.view.record }), {
    signal,
  });
  return kept.record === record ? kept : Object.assign(kept, fresh);
}
