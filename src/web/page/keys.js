// The keys that work on every board.

import { find } from './dom.js';
import * as sheet from './sheet.js';
import { say } from './words.js';

/** Each key, and the button that it presses. */
const BUTTONS = { z: 'undo', backspace: 'undo', y: 'redo', r: 'reset', '?': 'open-help' };

/** @param {import('./pointing.js').Board} board */
export function listenForKeys(board) {
  document.addEventListener('keydown', (event) => {
    const [key, isChord] = [event.key.toLowerCase(), event.ctrlKey || event.metaKey];
    if (sheet.showing() || event.altKey || (isChord && key !== 'z' && key !== 'y')) return;
    const button = key === 'z' && event.shiftKey ? 'redo' : BUTTONS[/** @type {keyof BUTTONS} */ (key)];
    if (button) find(`#${button}`).click();
    if (button || board.onKey(event)) event.preventDefault();
  });
  find('#open-help').onclick = () => {
    /** @type {[string, string][]} */
    const keys = [...board.keys, ['Z', say('button-undo')], ['Y', say('web-redo')], ['R', say('button-reset')]];
    const parts = [sheet.line(board.goal), sheet.line(say('web-hold')), sheet.keyTable(keys)];
    sheet.open('help', say('web-keys'), parts, [{ label: say('web-close'), act: sheet.close, isMain: true }]);
  };
}
