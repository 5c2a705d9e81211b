// Everything round the board: the title, the score, the clock, the line of advice, the chips and the three tools.

import { find, html, icon, setText } from './dom.js';
import { isNudge } from './rules.js';
import { printed, say } from './words.js';

/** @typedef {import('./api.js').BoardData} BoardData @typedef {import('./history.js').History} History */

const MOST_PIPS_OVER_PAR = 8;
const ICONS = {
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3',
  reset: 'M4 4v6h6M4.5 10A8 8 0 114.5 15',
  back: 'M15 5l-7 7 7 7',
  step: 'M9 5l7 7-7 7',
  play: 'M7 5v14l12-7z',
  pause: 'M8 5v14M16 5v14',
};

/** @param {number} ms */
function minutes(ms) {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const pad = (/** @type {number} */ number) => String(number % 60).padStart(2, '0');
  const whole = Math.floor(seconds / 60);
  return `${whole < 60 ? whole : `${Math.floor(whole / 60)}:${pad(whole)}`}:${pad(seconds)}`;
}

let ticking = 0;

/** Shows what changes only with an answer from the bot. @param {BoardData} data */
export function showFacts({ title, clue, notice, hints, par, best, clock }) {
  document.title = `${title} · Parbot`;
  setText(find('#title'), title);
  setText(find('#subtitle'), [notice ?? clue, hints > 0 && say('web-hints', { count: hints })].filter(Boolean).join(' · '));
  setText(find('#par b'), String(par));
  setText(find('#best b'), String(best ?? '–'));
  find('#clock').hidden = !clock;
  clearInterval(ticking);
  if (!clock) return;
  // The browser's steady timer stops while a phone sleeps.
  const received = Date.now();
  const tick = () => {
    const left = clock.left_ms === null ? null : clock.left_ms - (Date.now() - received);
    const label = left === null ? say('web-time') : left > 0 ? say('web-time-left', { name: minutes(left) }) : say('web-time-up');
    setText(find('#clock span'), label);
    setText(find('#clock b'), minutes(clock.elapsed_ms + Date.now() - received + Math.min(0, left ?? 0)));
  };
  tick();
  ticking = setInterval(tick, 500);
}

/** A pip for each stroke of par, and more for those over it. @param {number} strokes @param {number} par */
export function showStrokes(strokes, par) {
  setText(find('#strokes b'), String(strokes));
  find('#strokes').classList.toggle('over', strokes > par);
  const [pips, count] = [find('#pips'), Math.max(par, Math.min(strokes, par + MOST_PIPS_OVER_PAR))];
  while (pips.children.length < count) pips.append(html('i'));
  while (pips.children.length > count) pips.lastChild?.remove();
  [...pips.children].forEach((pip, index) => (pip.className = index >= par ? 'over' : index < strokes ? 'used' : ''));
}

/** A chip for the start and one for each move. Each has in `data-at` the place that it goes back to. @param {History} history */
export function showChips({ moves, at }) {
  const list = find('#chips');
  while (list.children.length > moves.length + 1) list.lastChild?.remove();
  while (list.children.length < moves.length + 1) {
    list.append(html('li', {}, html('button', { type: 'button', 'data-at': list.children.length })));
  }
  list.querySelectorAll('button').forEach((chip, place) => {
    const move = moves[place - 1];
    setText(chip, move ? printed(move) : say('web-start'));
    chip.ariaLabel = move ? say('web-back-to', { move: printed(move), count: place }) : null;
    chip.ariaCurrent = place === at ? 'step' : null;
    chip.className = [move && (isNudge(move) ? 'nudged' : 'pressed'), place > at && 'undone'].filter(Boolean).join(' ');
  });
  // Measuring now would lay the page out twice for one move.
  requestAnimationFrame(() => {
    const chip = /** @type {HTMLElement | null} */ (list.children[at] ?? null);
    if (chip) list.scrollLeft = chip.offsetLeft + chip.offsetWidth / 2 - list.clientWidth / 2;
  });
}

/** A tool that cannot be used keeps the focus, which `disabled` would take away.
 * @param {string} id @param {keyof ICONS} picture @param {string} word @param {boolean} isUsable */
export function showTool(id, picture, word, isUsable) {
  const tool = find(`#${id}`);
  if (tool.dataset.picture !== picture) tool.replaceChildren(icon(ICONS[picture]), html('span', {}, say(word)));
  tool.dataset.picture = picture;
  tool.ariaDisabled = String(!isUsable);
}

/** @param {string} text @param {'' | 'tip' | 'trouble'} kind */
export function coach(text, kind = '') {
  setText(find('#coach'), text);
  find('#coach').className = kind;
}

/** @param {string} text */
export function announce(text) {
  find('#spoken').textContent = text;
}
