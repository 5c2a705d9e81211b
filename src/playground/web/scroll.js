// Decides where the log is scrolled to while its messages change.

import { byId } from './dom.js';

const [log, headroom, unseen] = [byId('log'), byId('headroom'), byId('unseen')];
/** Allows for positions that are not whole pixels. */
const SLACK_PX = 2;

let atEnd = true;

/** @param {Element} element */
const box = (element) => element.getBoundingClientRect();

/** @param {string} selector @returns {Element[]} */
function inSight(selector) {
  const { top, bottom } = box(log);
  return [...log.querySelectorAll(selector)].filter((it) => box(it).bottom > top && box(it).top < bottom);
}

function notePosition() {
  atEnd = log.scrollHeight - log.scrollTop - log.clientHeight <= SLACK_PX;
  if (atEnd) unseen.hidden = true;
}

/** Whether a new message can scroll into sight without disturbing someone who is reading or about to tap. */
export function isIdleAtEnd() {
  notePosition();
  return atEnd && inSight('.row :enabled').length === 0;
}

export function scrollToEnd() {
  headroom.style.minHeight = '';
  log.scrollTop = log.scrollHeight;
  notePosition();
}

/** Scrolls as little as shows the whole message, or its end if it is too tall. @param {Element} message */
export function scrollToMessage(message) {
  log.scrollTop += Math.max(box(message).bottom - box(log).bottom, Math.min(box(message).top - box(log).top, 0));
  notePosition();
}

/** Says that there are new messages below, until the reader gets there. */
export function offerEnd() {
  unseen.hidden = atEnd;
}

/**
 * Changes the messages and keeps one thing still on the screen: the end of `held` if it is given, or else the
 * lowest buttons in sight, or else the message that is being read.
 * @param {() => void} change @param {Element | null} [held]
 */
export function keepingPlace(change, held) {
  const mark = (/** @type {Element} */ element, /** @type {'top' | 'bottom'} */ edge) =>
    ({ element, edge, was: box(element)[edge] });
  const marks = [
    ...(held ? [mark(held, 'bottom')] : []),
    ...inSight('.row').reverse().map((row) => mark(row, 'top')),
    ...inSight('.message').map((message) => mark(message, 'top')),
  ];
  change();
  const kept = marks.find(({ element }) => element.isConnected);
  const drift = kept ? box(kept.element)[kept.edge] - kept.was : 0;
  // Even setting the same position would stop a flick that is still coasting.
  if (Math.abs(drift) >= 1) {
    const top = log.scrollTop + drift;
    // A short log has nothing to scroll back to, so the space above its messages makes up the difference.
    if (top < 0) headroom.style.minHeight = `${box(headroom).height - top}px`;
    log.scrollTop = top;
  }
  notePosition();
}

export function startScroll() {
  unseen.onclick = scrollToEnd;
  log.addEventListener('scroll', notePosition);
  // The log shrinks when a keyboard or the reply bar appears, and its end should stay in sight.
  new ResizeObserver(() => atEnd && scrollToEnd()).observe(log);
}
