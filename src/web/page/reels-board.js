// The reels: drums that roll, their bends, and the controls of each.

import { html, icon, setText } from './dom.js';
import { DIGIT_ANGLE, RADIUS, drumPainter } from './drum.js';
import { Spring, afterFrame } from './motion.js';
import { controlOf } from './pointing.js';
import { bends, inHalves, isSolved, jumps, letter, nearestZero, partOf, play, turns, wrap } from './rules.js';
import { printed, say } from './words.js';

/** @typedef {import('./rules.js').Reels} Reels @typedef {import('./rules.js').Bend} Bend */

/** A drum that turns further takes longer, so that a press is seen to spread from its button. @param {number} digits */
const periodOf = (digits) => 300 + 70 * Math.abs(digits);
/** In a preview, a drum leans by this part of the turn that it would make. */
const LEAN = 0.035;
const MOST_DRAGGED = 2;

/** @param {string} move @param {string} kind @param {string} label @param {string} path */
const control = (move, kind, label, path) =>
  html('button', { type: 'button', class: kind, 'data-move': move, 'aria-label': label, tabindex: -1 }, icon(path));

/** @param {number} reel @param {Reels} start */
function makeReel(reel, { digits, base }) {
  const name = letter(reel);
  const face = html('canvas');
  const [drum, turn] = [html('div', { class: 'drum', 'aria-hidden': 'true' }, face), html('span', { class: 'turn', 'aria-hidden': 'true' })];
  const [size, presses, after] = [html('b'), html('small'), html('span', { class: 'after', 'aria-hidden': 'true' })];
  const bend = html('div', { class: 'bend', 'aria-hidden': 'true' }, size, presses);
  const element = html('div', { class: 'reel' },
    control(`N${name}+`, 'nudge', say('web-nudge-up', { name }), 'M5 16l7-7 7 7'),
    turn,
    drum,
    control(`N${name}-`, 'nudge', say('web-nudge-down', { name }), 'M5 8l7 7 7-7'),
    bend,
    after,
    html('div', { class: 'rocker' },
      control(`${name}+`, 'press', say('web-press', { move: `${name}+` }), 'M12 5v14M5 12h14'),
      html('span', { 'aria-hidden': 'true' }, name),
      control(`${name}-`, 'press', say('web-press', { move: printed(`${name}-`) }), 'M5 12h14')));
  element.style.setProperty('--index', String(reel));
  // `rest` counts whole turns too, so that a drum rolls its whole distance and not the short way round.
  return { element, drum, turn, bend, size, presses, after, rest: digits[reel], spring: new Spring(digits[reel], drumPainter(face, base)) };
}

/** @param {Bend} bend */
const kindOf = ({ halves }) => (halves === 0 ? 'zero' : halves % 2 === 0 ? 'whole' : 'half');

/** @param {Reels} start @param {import('./pointing.js').Input} input @returns {import('./pointing.js').Board} */
export function reelsBoard(start, input) {
  let position = start;
  let chosen = 0;
  /** @type {{reel: number, by: number} | null} */
  let drag = null;
  const reels = start.digits.map((_, reel) => makeReel(reel, start));
  const summary = html('p', { class: 'unseen' });
  const element = html('div', { class: 'reels' }, ...reels.map((reel) => reel.element), summary);
  element.style.setProperty('--reels', String(reels.length));

  /** Only one reel's controls are stops for Tab, as ten reels have forty. @param {number} reel */
  function choose(reel) {
    chosen = reel;
    reels.forEach((it, index) => it.element.querySelectorAll('button').forEach((button) => (button.tabIndex = index === reel ? 0 : -1)));
  }
  choose(0);
  element.addEventListener('focusin', ({ target }) => choose(reels.findIndex((it) => it.element.contains(/** @type {Node} */ (target)))));

  /** Shows under each bend that would change what it would become. @param {Reels} end */
  function showOutcome(end) {
    const now = bends(position);
    bends(end).forEach((bend, reel) => {
      const changes = bend.halves !== now[reel].halves;
      setText(reels[reel].after, changes ? inHalves(bend.halves) : '');
      reels[reel].after.dataset.kind = changes ? kindOf(bend) : '';
    });
  }

  /** @param {number} reel @param {number} by */
  const nudges = (reel, by) => Array(Math.abs(by)).fill(`N${letter(reel)}${by > 0 ? '+' : '-'}`);

  reels.forEach(({ drum, spring }, reel) => {
    drum.addEventListener('pointerdown', (down) => {
      if (drag || down.button !== 0 || isSolved(position)) return;
      const held = (drag = { reel, by: 0 });
      const digitHeight = drum.clientHeight * RADIUS * DIGIT_ANGLE;
      drum.setPointerCapture(down.pointerId);
      drum.onpointermove = ({ clientY }) => {
        const pulled = (clientY - down.clientY) / digitHeight;
        // Past the last digit that it may reach, the drum resists.
        const free = Math.max(-MOST_DRAGGED, Math.min(MOST_DRAGGED, pulled));
        spring.to(reels[reel].rest + free + 0.3 * Math.tanh(pulled - free), 0);
        if (Math.round(free) === held.by) return;
        held.by = Math.round(free);
        input.preview(nudges(reel, held.by)[0] ?? null);
        showOutcome(nudges(reel, held.by).reduce(play, position));
      };
      drum.onpointerup = drum.onpointercancel = ({ type }) => {
        drag = drum.onpointermove = drum.onpointerup = drum.onpointercancel = null;
        input.preview(null);
        spring.to(reels[reel].rest, periodOf(0));
        if (type === 'pointerup') nudges(reel, held.by).forEach((move) => input.make(move));
      };
    });
  });

  function describe() {
    const named = bends(position).slice(0, -1).map(({ halves, presses }, reel) => {
      const longWay = halves % 2 !== 0 && presses !== null ? ` (${inHalves(2 * presses)})` : '';
      return `${letter(reel)} ${inHalves(halves)}${longWay}`;
    });
    return `${say('board-bends', { bends: named.join(', ') })}. ${say('web-digits', { name: position.digits.join(' ') })}.`;
  }

  /** @param {boolean} hasJumped */
  function showBends(hasJumped) {
    bends(position).forEach((bend, index) => {
      const reel = reels[index];
      if (reel.size.textContent !== inHalves(bend.halves)) {
        // Changing between two names of one animation starts it again.
        reel.bend.dataset.pop = reel.bend.dataset.pop === 'one' ? 'other' : 'one';
      }
      setText(reel.size, inHalves(bend.halves));
      setText(reel.presses, bend.halves % 2 !== 0 && bend.presses !== null ? inHalves(2 * bend.presses) : '');
      reel.bend.dataset.kind = kindOf(bend);
      const isEnd = index === 0 || index === reels.length - 1;
      setText(reel.after, hasJumped && isEnd ? '↻' : '');
      reel.after.dataset.kind = hasJumped && isEnd ? 'jump' : '';
    });
    setText(summary, describe());
  }
  showBends(false);

  return {
    element,
    describe,
    goal: say(start.base % 2 === 0 ? 'web-goal-reels' : 'web-goal-odd-reels'),
    keys: [
      ['← →', say('web-key-choose')],
      ['↑ ↓', say('web-key-press')],
      ['⇧↑ ⇧↓', say('web-key-nudge')],
      [`A–${letter(reels.length - 1)}`, say('web-key-letter')],
      [`⇧A–${letter(reels.length - 1)}`, say('web-key-letter-down')],
    ],

    show(/** @type {Reels} */ next, step) {
      const hasJumped = step !== undefined && jumps(step.isUndone ? next : position, step.move);
      const rolled = step
        ? turns(next, step.move).map((turn) => (step.isUndone ? -turn : turn))
        : next.digits.map((digit, reel) => nearestZero(digit - position.digits[reel], next.base));
      position = next;
      reels.forEach((reel, index) => {
        reel.rest += rolled[index];
        if (drag?.reel !== index) reel.spring.to(reel.rest, periodOf(rolled[index]));
      });
      afterFrame(() => showBends(hasJumped));
      return 0.8 * periodOf(Math.max(...rolled.map(Math.abs)));
    },

    preview(move) {
      const leans = move ? turns(position, move) : reels.map(() => 0);
      reels.forEach((reel, index) => {
        setText(reel.turn, leans[index] ? inHalves(2 * leans[index]) : '');
        const target = reel.rest + LEAN * leans[index];
        if (drag?.reel !== index && reel.spring.target !== target) reel.spring.to(target, periodOf(0));
      });
      showOutcome(move ? play(position, move) : position);
    },

    onKey({ key, shiftKey }) {
      const named = /^[a-j]$/i.test(key) ? partOf(key.toUpperCase()) : reels.length;
      if (key === 'ArrowLeft' || key === 'ArrowRight') {
        const focused = element.querySelector(':focus')?.getAttribute('data-move');
        const next = wrap(chosen + (focused ? (key === 'ArrowLeft' ? -1 : 1) : 0), reels.length);
        controlOf(element, (focused ?? 'A+').replace(/[A-J]/, letter(next))).focus();
      } else if (key === 'ArrowUp' || key === 'ArrowDown') {
        const move = `${shiftKey ? 'N' : ''}${letter(chosen)}${key === 'ArrowUp' ? '+' : '-'}`;
        controlOf(element, move).focus();
        input.make(move);
      } else if (named < reels.length) {
        input.make(`${letter(named)}${shiftKey ? '-' : '+'}`);
      } else {
        return false;
      }
      return true;
    },

    firstMove() {
      const all = bends(position).slice(0, -1);
      const whole = all.findIndex((bend) => kindOf(bend) === 'whole');
      if (whole >= 0) return { move: `${letter(whole)}${all[whole].halves > 0 ? '+' : '-'}`, tip: say('web-first-press') };
      const half = all.findIndex((bend) => kindOf(bend) === 'half');
      return { move: `N${letter(half + 1)}${all[half].halves > 0 ? '+' : '-'}`, tip: say('web-first-nudge') };
    },
  };
}
