// Turns taps, holds, hovers and focus on a board's controls into moves and previews.

/**
 * @typedef {object} Board What the page needs of either puzzle's drawing.
 * @property {HTMLElement} element Each of its controls has its move in `data-move`.
 * @property {string} goal
 * @property {[string, string][]} keys Its keys, each with what it does.
 * @property {(position: any, step?: Step) => number} show Returns the milliseconds until all has landed.
 * @property {(move: string | null) => void} preview
 * @property {(event: KeyboardEvent) => boolean} onKey Returns whether the key was one of its own.
 * @property {() => {move: string, tip: string}} firstMove A move that shows a newcomer how moves are made.
 * @property {() => string} describe
 */
/** @typedef {{move: string, isUndone: boolean}} Step The one move between the last position and a new one. */
/** @typedef {{make: (move: string) => void, preview: (move: string | null) => void}} Input */

/** A finger that stays this long is only looking. */
const HOLD_MS = 450;
/** A tap is over by this time, and drawing a preview for it would only delay its move. */
const TAP_MS = 220;
/** A finger may lift this far outside its control, as a browser also allows for a near miss. */
const SLIP_PX = 16;

/** @param {Event | Touch} event */
const moveAt = ({ target }) => (target instanceof Element && target.closest('[data-move]')?.getAttribute('data-move')) || null;

/** @param {HTMLElement} element @param {string} move */
export const controlOf = (element, move) => /** @type {HTMLElement} */ (element.querySelector(`[data-move="${move}"]`));

/** Sliding off a control is a way to change one's mind. @param {HTMLElement} control @param {Touch} touch */
function isOn(control, { clientX, clientY }) {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom) <= SLIP_PX;
}

/** @param {HTMLElement} element @param {Input} input */
export function listen(element, input) {
  /** @type {Map<number, number>} When each finger came down. */
  const touchedAt = new Map();
  let waiting = 0;
  /** @param {string | null} move */
  function preview(move) {
    clearTimeout(waiting);
    input.preview(move);
  }
  element.addEventListener('pointerover', (event) => {
    const move = moveAt(event);
    if (event.pointerType === 'mouse') return preview(move);
    clearTimeout(waiting);
    waiting = setTimeout(() => preview(move), TAP_MS);
  });
  element.addEventListener('pointerleave', () => preview(null));
  element.addEventListener('touchstart', (event) => {
    for (const { identifier } of event.changedTouches) touchedAt.set(identifier, event.timeStamp);
  }, { passive: true });
  // A finger makes its move as it lifts. The click would come later, and not at all if two thumbs overlap.
  element.addEventListener('touchend', (event) => {
    for (const touch of event.changedTouches) {
      const [move, heldMs] = [moveAt(touch), event.timeStamp - (touchedAt.get(touch.identifier) ?? 0)];
      touchedAt.delete(touch.identifier);
      if (!move || !event.cancelable) continue;
      event.preventDefault();
      if (heldMs <= HOLD_MS && isOn(controlOf(element, move), touch)) input.make(move);
    }
  });
  element.addEventListener('contextmenu', (event) => event.preventDefault());
  element.addEventListener('focusin', (event) => {
    if (element.querySelector(':focus-visible')) preview(moveAt(event));
  });
  element.addEventListener('focusout', () => preview(null));
  element.addEventListener('click', (event) => {
    const move = moveAt(event);
    if (move) input.make(move);
  });
}
