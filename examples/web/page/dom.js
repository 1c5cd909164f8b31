// Elements are only ever made here, from nodes and strings, so that no text from a record can become markup.

/** @typedef {Record<string, string | number>} Attributes */

/** Without control codes and overrides of the writing direction, which act on other text. @param {string} text */
const printable = (text) => text.replace(/[^\P{Cc}\n\t]|[\u2028-\u202E\u2066-\u2069]/gu, " ");

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {(Node | string)[]} children */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  for (const child of children) element.append(typeof child === "string" ? printable(child) : child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, children = []) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, children = []) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {Attributes} attributes @param {Node[]} options @param {string} value */
export const select = (attributes, options, value) => Object.assign(html("select", attributes, options), { value });

/** @template {HTMLElement} E @param {string} id @param {new () => E} type @returns {E} */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`index.html has no ${type.name} "${id}"`);
  return element;
}

/** @param {string} id */
export const part = (id) => byId(id, HTMLElement);
/** @param {string} id */
export const button = (id) => byId(id, HTMLButtonElement);

/** Leaves the same text alone, which a screen reader would announce again. @param {string} id @param {string} text */
export function setText(id, text) {
  const shown = printable(text);
  if (part(id).textContent !== shown) part(id).textContent = shown;
}

/** Focuses the one button of a group that Tab stops at. @param {string} id */
export function focusWithin(id) {
  const stop = part(id).querySelector('[tabindex="0"]');
  if (stop instanceof HTMLElement) stop.focus({ preventScroll: true });
}

/** Keys that walk through a closed list choose nothing until Enter, or until the list is left. @param {HTMLSelectElement} list @param {() => void} action */
export function onChosen(list, action) {
  let chosen = list.value;
  let isWalking = false;
  const choose = () => {
    if (list.value === chosen) return;
    chosen = list.value;
    action();
  };
  list.addEventListener("keydown", ({ key, altKey }) => {
    isWalking = !altKey && !["Enter", " ", "F4"].includes(key);
    if (key === "Enter") choose();
  });
  for (const type of ["keyup", "pointerdown"]) list.addEventListener(type, () => (isWalking = false));
  list.addEventListener("change", () => isWalking || choose());
  list.addEventListener("blur", choose);
}
