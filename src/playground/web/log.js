// The list of messages: chooses what the reader should see as it changes, and handles what is clicked in it.

import { byId, el, morph, onClick } from './dom.js';
import { showModal } from './forms.js';
import { drawMessage, isLoading, isPrivate } from './message.js';
import { isIdleAtEnd, keepingPlace, offerEnd, scrollToEnd, scrollToMessage, startScroll } from './scroll.js';
import { act } from './server.js';
import { formatTime } from './time.js';

/** @typedef {import('./server.js').Json} Json @typedef {import('./server.js').View} View */

/** An answer may be several messages, such as the reader's reply and the bot's verdict on it. */
const ANSWER_MS = 2000;
const log = byId('log');

/** @type {Map<string, import('./message.js').Activity>} By message id. */
const activities = new Map();
/** @type {{view: View, messages: Json[], place: string} | undefined} */
let shown;
/** Until this time, new messages count as the answer to what the reader did, and are scrolled to. */
let followUntil = 0;
/** Until this time, a public message counts as what a short private answer has announced. */
let announcedUntil = 0;

export function followNext() {
  followUntil = Infinity;
}

function stopFollowing() {
  followUntil = 0;
}

/** @param {View} view @param {Json[]} messages @param {string} place Changes with the player or the channel. */
export function showLog(view, messages, place) {
  const before = new Map(shown?.messages.map((message) => [message.id, message]));
  const hasMoved = place !== shown?.place;
  shown = { view, messages, place };
  const arrived = messages.filter((message) => {
    const old = before.get(message.id);
    return !old || (isLoading(old) && !isLoading(message));
  });
  const own = messages.findLast((it) => isPrivate(it) && JSON.stringify(it) !== JSON.stringify(before.get(it.id)));
  const answered =
    performance.now() < followUntil && arrived.some(({ author }) => author.bot || author.id === view.player);
  const wasIdle = isIdleAtEnd();

  keepingPlace(() => {
    morph(byId('messages'), drawAll(view, messages));
    byId('empty').hidden = messages.length > 0;
  }, own && elementOf(own.id));

  if (own) announcedUntil = arrived.includes(own) && (own.components?.length ?? 0) <= 1 ? performance.now() + ANSWER_MS : 0;
  const isAnnounced = performance.now() < announcedUntil && arrived.some((it) => it.author.bot && !isPrivate(it));

  if (hasMoved || isAnnounced) {
    stopFollowing();
    scrollToEnd();
  } else if (own) {
    stopFollowing();
    bringIntoSight(own.id);
  } else if (answered) {
    followUntil = Math.min(followUntil, performance.now() + ANSWER_MS);
    scrollToEnd();
  } else if (arrived.length > 0) {
    if (wasIdle) scrollToEnd();
    else offerEnd();
  }
}

/** @param {string} id @returns {Element | null} */
const elementOf = (id) => log.querySelector(`[data-message="${id}"]`);

/** @param {string} id */
function bringIntoSight(id) {
  const element = elementOf(id);
  if (element?.nextSibling) scrollToMessage(element);
  else if (element) scrollToEnd();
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
  stopFollowing();
  if (error) bringIntoSight(message);
  if (modal) showModal(modal);
}

/** @param {HTMLElement} button */
async function useOn(button) {
  const { message = '' } = messageOf(button);
  const { error } = await act({ do: 'use_on', message, command: button.dataset.useOn });
  setActivity(message, { error });
}

/** @param {HTMLElement} spoiler */
function reveal(spoiler) {
  spoiler.classList.add('open');
  for (const name of ['role', 'aria-label']) spoiler.removeAttribute(name);
}

/**
 * @param {{reply: (id: string, author: string) => void, edit: (id?: string) => void,
 *   command: (name: string) => void}} composer
 */
export function startLog({ reply, edit, command }) {
  onClick(log, '[data-custom-id]', press);
  onClick(log, '[data-use-on]', useOn);
  onClick(log, '[data-dismiss]', (button) => act({ do: 'dismiss', message: messageOf(button).message }));
  onClick(log, '[data-reply]', (button) => reply(messageOf(button).message ?? '', messageOf(button).author ?? ''));
  onClick(log, '[data-edit]', (button) => edit(messageOf(button).message));
  onClick(log, '[data-command]', (button) => command(button.dataset.command ?? ''));
  onClick(log, '.spoiler', reveal);
  log.addEventListener('keydown', (/** @type {any} */ event) => {
    if (event.target.matches('.spoiler') && ['Enter', ' '].includes(event.key)) {
      event.preventDefault();
      reveal(event.target);
    }
  });
  for (const type of ['pointerdown', 'wheel', 'keydown']) log.addEventListener(type, stopFollowing, { passive: true });
  log.addEventListener('wheel', () => (announcedUntil = 0), { passive: true });
  startScroll();
}
