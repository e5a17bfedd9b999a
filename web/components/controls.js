/**
 * @import { Content } from "../app/dom.js"
 * @import { IconName } from "./icons.js"
 */
import { h } from "../app/dom.js";
import { singly } from "../app/tasks.js";
import { icon } from "./icons.js";

/** The attributes of a field for moves or names, which a browser must not correct or complete. */
export const VERBATIM = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

let choicesMade = 0;

/**
 * A button, which cannot be pressed again until what it does is done.
 * @param {Content} label
 * @param {() => unknown} onPress
 * @param {"primary" | "quiet"} [kind]
 */
export function button(label, onPress, kind) {
  const onclick = singly(onPress, (isRunning) => {
    element.ariaDisabled = isRunning ? "true" : null;
  });
  const element = h("button", { type: "button", class: kind, onclick }, label);
  return element;
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} [onclick]
 */
export function iconButton(name, label, onclick) {
  const attributes = { type: "button", class: "quiet square", "aria-label": label, title: label };
  return h("button", { ...attributes, onclick }, icon(name));
}

/**
 * A few options side by side, of which one is chosen.
 * @template {string} Value
 * @param {string} legend
 * @param {Record<Value, string>} options The label of each value.
 * @param {string} chosen
 * @param {(value: Value) => unknown} onChange
 */
export function choice(legend, options, chosen, onChange) {
  const name = `choice-${choicesMade++}`;
  const labels = /** @type {[Value, string][]} */ (Object.entries(options)).map(
    ([value, label]) => {
      const state = { checked: value === chosen, onchange: () => onChange(value) };
      return h("label", {}, h("input", { type: "radio", name, value, ...state }), label);
    },
  );
  return h("fieldset", { class: "choice" }, h("legend", {}, legend), h("div", {}, labels));
}

/**
 * A longer list of options, dropped down under its label.
 * @param {string} label
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} onChange
 */
export function menu(label, options, chosen, onChange) {
  const list = options.map(([value, text]) =>
    h("option", { value, selected: value === chosen }, text),
  );
  const select = h("select", { "aria-label": label }, list);
  select.addEventListener("change", () => onChange(select.value));
  return field(label, select);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 */
export function toggle(label, checked, onChange) {
  const box = h("input", { type: "checkbox", checked });
  box.addEventListener("change", () => onChange(box.checked));
  return h("label", { class: "toggle" }, box, label);
}

/**
 * Any control under its label.
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}
