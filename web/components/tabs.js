import { fill, h } from "../app/dom.js";

/**
 * A row of tabs over the one panel that is open.
 * @template {{element: HTMLElement}} Panel
 * @param {string} label
 * @param {Record<string, Panel>} panels Each under the name on its tab.
 * @param {string} first
 * @param {(panel: Panel, name: string) => unknown} onChange
 */
export function tabs(label, panels, first, onChange) {
  const names = Object.keys(panels);
  const body = h("div", { role: "tabpanel", tabindex: 0 });
  const buttons = names.map((name, index) => {
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const next = by && buttons.at((index + by) % names.length);
      if (!next) return;
      event.stopPropagation();
      next.focus();
      next.click();
    };
    const onclick = () => {
      select(name);
      if (panels[name]) onChange(panels[name], name);
    };
    // After a click the arrow keys should still step through the game, not through the tabs.
    const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
    return h("button", { type: "button", role: "tab", onclick, onkeydown, onmousedown }, name);
  });

  /** @param {string} name */
  function select(name) {
    for (const tab of buttons) {
      tab.ariaSelected = String(tab.textContent === name);
      tab.tabIndex = tab.textContent === name ? 0 : -1;
    }
    body.ariaLabel = name;
    fill(body, panels[name]?.element);
  }

  select(first);
  return [h("div", { role: "tablist", "aria-label": label }, buttons), body];
}
