// Makes elements. Text is only ever set as text.

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {Node | string | null | undefined | false} Child */

/** @template {Element} T @param {T} element @param {Attributes} attributes @param {Child[]} children @returns {T} */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @template {keyof HTMLElementTagNameMap} K @param {K} tag @param {Attributes} attributes @param {Child[]} children */
export const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

/** @template {keyof SVGElementTagNameMap} K @param {K} tag @param {Attributes} attributes @param {Child[]} children */
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/** A line drawing on a grid of 24. @param {string} path */
export const icon = (path) => svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d: path }));

/** An element that the page's HTML has. @param {string} selector */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** Leaves equal text alone, so that nothing is laid out again. @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent === text) return;
  // A text node that is kept needs no new box.
  if (text && element.firstChild instanceof Text) element.firstChild.data = text;
  else element.textContent = text;
}
