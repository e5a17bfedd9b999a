/** @import { Preferences } from "./replies.js" */
import { api } from "./api.js";
import { boot } from "./boot.js";
import { channelToOtherTabs } from "./storage.js";

const changes = new EventTarget();
const otherTabs = channelToOtherTabs("preferences");

/**
 * The user's choices as they stand. They are kept in the library, where the terminal finds them.
 * @type {Readonly<Preferences>}
 */
export const preferences = boot.preferences;

/** @param {Partial<Preferences>} chosen */
function adopt(chosen) {
  Object.assign(preferences, chosen);
  document.documentElement.dataset.theme = preferences.theme;
  changes.dispatchEvent(new Event("any"));
  if (chosen.notation) changes.dispatchEvent(new Event("notation"));
}

otherTabs?.addEventListener("message", (message) => adopt(message.data));

/** @param {Partial<Preferences>} chosen */
export async function prefer(chosen) {
  adopt(chosen);
  otherTabs?.postMessage(chosen);
  await api("PATCH /preferences", { body: chosen });
}

/**
 * Calls `listener` whenever any preference, or the notation, is changed, until `signal` aborts.
 * @param {"any" | "notation"} which
 * @param {() => unknown} listener
 * @param {AbortSignal} [signal]
 */
export function onPreference(which, listener, signal) {
  changes.addEventListener(which, () => listener(), { signal });
}
