/** The choice of an engine, among those that have been added in the terminal. */
import { api } from "../app/api.js";
import { menu } from "./controls.js";

/**
 * The names of the other engines.
 * @param {AbortSignal} signal
 */
export async function engineNames(signal) {
  return (await api("GET /engines", { signal })).engines.map(({ name }) => name);
}

/**
 * A menu of them, if there are any. Our own engine has no name.
 * @param {string} label
 * @param {string[]} names
 * @param {string} chosen
 * @param {(name: string) => unknown} onChange
 */
export function engineMenu(label, names, chosen, onChange) {
  /** @type {[string, string][]} */
  const options = names.map((name) => [name, name]);
  return names.length > 0 && menu(label, [["", "Fireside"], ...options], chosen, onChange);
}
