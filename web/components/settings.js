/** @import { Preferences } from "../app/replies.js" */

import { fill, h } from "../app/dom.js";
import { onPreference, prefer, preferences } from "../app/preferences.js";
import { choice, iconButton } from "./controls.js";

/**
 * A choice that sets a preference, and follows it when it is set elsewhere.
 * @param {keyof Preferences} key
 * @param {string} legend
 * @param {Record<string, string>} options
 */
function setting(key, legend, options) {
  const control = choice(legend, options, preferences[key], (value) => prefer({ [key]: value }));
  onPreference("any", () => {
    for (const radio of control.querySelectorAll("input")) {
      radio.checked = radio.value === preferences[key];
    }
  });
  return control;
}

function switchTheme() {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const isDark = preferences.theme === "auto" ? systemIsDark : preferences.theme === "dark";
  return prefer({ theme: isDark ? "light" : "dark" });
}

/**
 * Fills the masthead's corner with the choices that hold on every page.
 * @param {HTMLElement} corner
 */
export function drawSettings(corner) {
  const notation = setting("notation", "Notation", { descriptive: "P-K4", algebraic: "e4" });
  notation.classList.add("bare");
  notation.title = "Descriptive or algebraic notation";
  for (const radio of notation.querySelectorAll("input")) {
    radio.ariaLabel = `${radio.parentElement?.textContent}: ${radio.value}`;
  }
  const more = h(
    "div",
    { id: "more-settings", class: "panel stack", popover: true },
    setting("notation", "Moves written", { descriptive: "Descriptive", algebraic: "Algebraic" }),
    setting("sound", "Sounds", { on: "On", off: "Off" }),
    setting("theme", "Theme", { auto: "Automatic", light: "Light", dark: "Dark" }),
    setting("names", "Square names", { edge: "At the edge", squares: "On each", none: "None" }),
    setting("draughts-squares", "Draughts on", { dark: "Dark squares", white: "White squares" }),
  );
  const opener = iconButton("settings", "Settings");
  opener.popoverTargetElement = more;
  const shortcuts = [notation, iconButton("theme", "Switch light and dark", switchTheme)];
  fill(corner, h("div", { class: "row shortcuts" }, shortcuts), opener, more);
}
