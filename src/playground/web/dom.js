// Builds and updates elements. Strings always become text nodes, never markup.

/** @typedef {Node | string | null | undefined | false} Child */

/** @param {string} id @returns {any} */
export const byId = (id) => document.getElementById(id);

/**
 * An attribute that is `false`, `null` or `undefined` is left out, and so is such a child.
 * @param {string} tag A name and its classes, as in `button.quiet`.
 * @param {Record<string, string | number | boolean | null | undefined>} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {any}
 */
export function el(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split('.');
  const element = document.createElement(name);
  element.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== false && value != null) element.setAttribute(key, value === true ? '' : String(value));
  }
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/**
 * Makes the children of `parent` look like `fresh`, keeping the nodes that are there, so that focus, selection
 * and loaded pictures survive. A node with `data-key` is matched by it, and any other by its place.
 * @param {Element} parent @param {Node[]} fresh
 */
export function morph(parent, fresh) {
  const keyOf = (/** @type {any} */ node) => node.dataset?.key;
  const wanted = new Set(fresh.map(keyOf));
  for (const old of [...parent.childNodes]) if (keyOf(old) && !wanted.has(keyOf(old))) old.remove();
  fresh.forEach((node, index) => {
    const old = parent.childNodes[index];
    if (!old || keyOf(old) !== keyOf(node)) parent.insertBefore(node, old ?? null);
    else if (old.nodeName !== node.nodeName) old.replaceWith(node);
    else if (!old.isEqualNode(node)) update(old, node);
  });
  while (parent.childNodes.length > fresh.length) parent.lastChild?.remove();
}

/** @param {any} old @param {any} fresh */
function update(old, fresh) {
  if (old instanceof Text) {
    old.data = fresh.data;
    return;
  }
  // A spoiler stays open for as long as it hides the same text.
  if (old.matches('.spoiler.open') && fresh.matches('.spoiler') && old.textContent === fresh.textContent) return;
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    // The content security policy allows styles through this property only.
    if (name === 'style') old.style.cssText = value;
    else if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morph(old, [...fresh.childNodes]);
}

/**
 * Calls `handle` for each click on a descendant that matches `selector` and is not busy.
 * @param {Element} parent @param {string} selector @param {(target: HTMLElement) => void} handle
 */
export function onClick(parent, selector, handle) {
  parent.addEventListener('click', (event) => {
    const target = /** @type {Element} */ (event.target).closest(selector);
    if (target instanceof HTMLElement && target.ariaDisabled !== 'true') handle(target);
  });
}

/** A disc with the first letter of a name, in a colour that follows from it. @param {string} name */
export function avatar(name) {
  const letters = [...name];
  const disc = el('span.avatar', { 'aria-hidden': 'true' }, letters[0]?.toUpperCase());
  const hue = letters.reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 360, 7);
  disc.style.setProperty('--hue', String(hue));
  return disc;
}
