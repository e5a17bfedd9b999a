/** Which engine analyses and reviews in Study, as this browser remembers it. */
import { recall, remember } from "../../app/storage.js";
import { engineMenu, engineNames } from "../../components/engines.js";

const settings = { isOn: true, engine: "", ...recall("localStorage", "study-engine") };

/** @param {Partial<typeof settings>} changes */
function choose(changes) {
  remember("localStorage", "study-engine", Object.assign(settings, changes));
}

export function isAnalysing() {
  return settings.isOn;
}

/** @param {boolean} isOn */
export function setAnalysing(isOn) {
  choose({ isOn });
}

/**
 * The name of the other engine that is to think, if one is, and a menu to change it.
 * @param {string} game
 * @param {AbortSignal} signal
 * @param {() => unknown} [onChange]
 */
export async function chosenEngine(game, signal, onChange) {
  const names = game === "chess" ? await engineNames(signal) : [];
  const engine = names.find((name) => name === settings.engine);
  const menu = engineMenu("Engine, also for reviews", names, engine ?? "", (name) => {
    choose({ engine: name });
    onChange?.();
  });
  return { engine, menu };
}
