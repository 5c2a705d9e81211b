// The sheet that rises over the page, with a result, a solve that is not saved yet, help, or word of a dead link.

import { find, html } from './dom.js';
import { say } from './words.js';

/** @typedef {{label: string, act: () => void, isMain?: boolean}} Action */

const sheet = /** @type {HTMLDialogElement} */ (find('#sheet'));
/** A tap that was meant for the board, or for the sheet's last button, must not land on a new one. */
const DEAF_MS = 350;
let changedAt = 0;

export const close = () => sheet.close();

/** What the sheet shows, or "" if it is closed. */
export const showing = () => (sheet.open && sheet.dataset.kind) || '';

/** @param {() => void} listener */
export const onClose = (listener) => sheet.addEventListener('close', listener);

sheet.addEventListener('click', (event) => {
  if (event.detail > 0 && event.timeStamp - changedAt < DEAF_MS) event.stopPropagation();
  else if (event.target === sheet) close();
}, { capture: true });

/** @param {string} kind @param {string} title @param {import('./dom.js').Child[]} parts @param {Action[]} actions */
export function open(kind, title, parts, actions) {
  const buttons = actions.map(({ label, act, isMain }) => {
    const button = html('button', { type: 'button', class: isMain ? 'main' : '' }, label);
    button.onclick = act;
    return button;
  });
  const body = html('div', { id: 'sheet-body' }, ...parts);
  sheet.replaceChildren(html('div', {}, html('h2', { id: 'sheet-title' }, title), body, html('div', { class: 'actions' }, ...buttons)));
  sheet.dataset.kind = kind;
  sheet.setAttribute('aria-describedby', body.id);
  changedAt = performance.now();
  if (!sheet.open) sheet.showModal();
  buttons[0]?.focus();
}

/** @param {string} text */
export const line = (text) => html('p', {}, text);

/** @param {number} count */
export const points = (count) => html('p', { class: 'points' }, html('b', {}, String(count)), ` ${say('web-points')}`);

/** Adds a line that a screen reader reads at once. @param {string} text */
export function complain(text) {
  sheet.querySelector('[role=alert]')?.remove();
  find('#sheet-body').append(html('p', { role: 'alert' }, text));
}

/** A list of moves to take to Discord. @param {string} list */
export function copyBox(list) {
  const field = html('input', { readonly: '', value: list, 'aria-label': say('web-moves') });
  const button = html('button', { type: 'button' }, say('web-copy'));
  field.onfocus = () => field.select();
  button.onclick = () => {
    field.select();
    // A page without HTTPS has no clipboard, and the selected text is then copied by hand.
    navigator.clipboard?.writeText(list).then(() => (button.textContent = say('web-copied')), () => {});
  };
  return html('div', {}, line(say('web-copy-note')), html('div', { class: 'copy' }, field, button));
}

/** @param {[string, string][]} keys */
export const keyTable = (keys) =>
  html('dl', {}, ...keys.flatMap(([key, meaning]) => [html('dt', {}, html('kbd', {}, key)), html('dd', {}, meaning)]));
