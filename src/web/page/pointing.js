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

/** @param {Event} event */
const moveAt = ({ target }) => (target instanceof Element && target.closest('[data-move]')?.getAttribute('data-move')) || null;

/** @param {HTMLElement} element @param {string} move */
export const controlOf = (element, move) => /** @type {HTMLElement} */ (element.querySelector(`[data-move="${move}"]`));

/** @param {HTMLElement} element @param {Input} input */
export function listen(element, input) {
  /** @type {number | null} */
  let touchedAt = null;
  element.addEventListener('pointerover', (event) => input.preview(moveAt(event)));
  element.addEventListener('pointerleave', () => input.preview(null));
  element.addEventListener('pointerdown', (event) => {
    touchedAt = event.pointerType === 'mouse' ? null : event.timeStamp;
  });
  element.addEventListener('contextmenu', (event) => event.preventDefault());
  element.addEventListener('focusin', (event) => {
    if (element.querySelector(':focus-visible')) input.preview(moveAt(event));
  });
  element.addEventListener('focusout', () => input.preview(null));
  element.addEventListener('click', (event) => {
    // A click from a key or a screen reader has no count.
    const wasHeld = event.detail > 0 && touchedAt !== null && event.timeStamp - touchedAt > HOLD_MS;
    const move = moveAt(event);
    if (move && !wasHeld) input.make(move);
  });
}
