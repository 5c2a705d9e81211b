// The list of messages: keeps the reader's place as it changes, and handles what is clicked in it.

import { byId, el, morph, onClick } from './dom.js';
import { showModal } from './forms.js';
import { drawMessage } from './message.js';
import { act } from './server.js';
import { formatTime } from './time.js';

/** @typedef {import('./server.js').Json} Json @typedef {import('./server.js').View} View */

const NEAR_END_PX = 40;
const log = byId('log');

/** @type {Map<string, import('./message.js').Activity>} By message id. */
const activities = new Map();
/** @type {{view: View, messages: Json[], place: string} | undefined} */
let shown;
/** Whether the reader has done something whose answer they will want to see, wherever they had scrolled to. */
let following = false;
let atEnd = true;

export function followNext() {
  following = true;
}

/** @param {View} view @param {Json[]} messages @param {string} place Changes with the player or the channel. */
export function showLog(view, messages, place) {
  const known = new Set(shown?.messages.map((message) => message.id));
  const hasNew = messages.some((message) => !known.has(message.id));
  const toEnd = place !== shown?.place || (hasNew && following) || isAtEnd();
  if (hasNew) following = false;
  shown = { view, messages, place };

  const focused = document.activeElement?.closest('.row');
  const focusedTop = focused?.getBoundingClientRect().top ?? 0;
  morph(byId('messages'), drawAll(view, messages));
  byId('empty').hidden = messages.length > 0;
  if (toEnd) log.scrollTop = log.scrollHeight;
  else if (focused?.isConnected) log.scrollTop += focused.getBoundingClientRect().top - focusedTop;
}

function isAtEnd() {
  return log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_END_PX;
}

/** @param {View} view @param {Json[]} messages */
function drawAll(view, messages) {
  const days = messages.map((message) => formatTime(Date.parse(message.timestamp), 'day'));
  return messages.flatMap((message, n) => [
    ...(days[n] === days[n - 1] ? [] : [el('p.day', { 'data-key': `day-${message.id}` }, days[n])]),
    drawMessage(message, view, activities.get(message.id) ?? {}),
  ]);
}

/** @param {string} id @param {import('./message.js').Activity} activity */
function setActivity(id, activity) {
  activities.set(id, activity);
  if (shown) showLog(shown.view, shown.messages, shown.place);
}

/** @param {HTMLElement} part @returns {DOMStringMap} */
const messageOf = (part) => /** @type {HTMLElement} */ (part.closest('.message')).dataset;

/** @param {HTMLElement} button */
async function press(button) {
  const [{ message = '' }, { customId }] = [messageOf(button), button.dataset];
  followNext();
  setActivity(message, { pressed: customId });
  const { error, modal } = await act({ do: 'press', message, custom_id: customId });
  setActivity(message, { error });
  if (modal) showModal(modal);
  else following = false;
}

/** @param {HTMLElement} spoiler */
function reveal(spoiler) {
  spoiler.classList.add('open');
  for (const name of ['role', 'aria-label']) spoiler.removeAttribute(name);
}

/** @param {{reply: (id: string, author: string) => void, command: (name: string) => void}} composer */
export function startLog({ reply, command }) {
  onClick(log, '[data-custom-id]', press);
  onClick(log, '[data-dismiss]', (button) => act({ do: 'dismiss', message: messageOf(button).message }));
  onClick(log, '[data-reply]', (button) => reply(messageOf(button).message ?? '', messageOf(button).author ?? ''));
  onClick(log, '[data-command]', (button) => command(button.dataset.command ?? ''));
  onClick(log, '.spoiler', reveal);
  log.addEventListener('keydown', (/** @type {any} */ event) => {
    if (event.target.matches('.spoiler') && ['Enter', ' '].includes(event.key)) {
      event.preventDefault();
      reveal(event.target);
    }
  });
  // The log shrinks when a keyboard or the reply bar appears, and its end should stay in sight.
  log.addEventListener('scroll', () => (atEnd = isAtEnd()));
  new ResizeObserver(() => atEnd && log.scrollTo(0, log.scrollHeight)).observe(log);
}
