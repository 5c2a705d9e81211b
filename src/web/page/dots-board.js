// Think-a-Dot: the toy with its channels and levers, and the marbles that fall through it.

import { html, setText, svg } from './dom.js';
import { afterFrame, animate, isStill } from './motion.js';
import { controlOf } from './pointing.js';
import { flips, isNudge, letter, wrongGates } from './rules.js';
import { say } from './words.js';

/** @typedef {import('./rules.js').Dots} Dots @typedef {[number, number]} Point */

const [MARGIN, ACROSS, DOWN, HOLE_Y, TOP_Y, HEIGHT] = [82, 100, 116, 52, 150, 470];
/** A channel leaves a gate at 45 degrees, for this far across. */
const SLANT = ACROSS / 2;
/** Every marble takes this long for a row, so that a later one never overtakes an earlier one. */
const ROW_MS = 150;

/** @param {number} holes @param {number} gate @returns {Point} */
function placeOf(holes, gate) {
  const row = gate < holes ? 0 : gate < 2 * holes - 1 ? 1 : 2;
  return [MARGIN + ACROSS * (gate - [0, holes - 0.5, 2 * holes - 1][row]), TOP_Y + DOWN * row];
}

/** The channel from a gate to the next one down, or out of the toy.
 * @param {number} holes @param {number} gate @param {boolean} right @returns {Point[]} */
function channel(holes, gate, right) {
  const [x, y] = placeOf(holes, gate);
  const side = x + (right ? SLANT : -SLANT);
  if (y > TOP_Y + DOWN) return [[x, y], [side, y + SLANT], [side, HEIGHT + 20]];
  const isEdge = gate === (right ? holes - 1 : 0);
  return isEdge
    ? [[x, y], [side, y + SLANT], [side, y + 2 * DOWN - SLANT], [x, y + 2 * DOWN]]
    : [[x, y], [side, y + SLANT], [side, y + DOWN]];
}

/** A marble's way as legs that each end at a gate, but for the last. @param {Dots} dots @param {string} move */
function legsOf(dots, move) {
  const gates = flips(dots, move);
  const [x, y] = placeOf(dots.holes, gates[0]);
  /** @type {Point[][]} */
  const ways = [[[x, HOLE_Y], [x, y]], ...gates.map((gate) => channel(dots.holes, gate, dots.right[gate]))];
  return ways.map((points, leg) => ({ points, gate: gates.at(leg), ms: ROW_MS * (points.length === 4 ? 2 : 1) }));
}

/** The point at a share of a line's length. @param {Point[]} points @param {number} share @returns {Point} */
function along(points, share) {
  const lengths = points.slice(1).map(([x, y], index) => Math.hypot(x - points[index][0], y - points[index][1]));
  let left = share * lengths.reduce((sum, length) => sum + length);
  let index = 0;
  while (index < lengths.length - 1 && left > lengths[index]) left -= lengths[index++];
  const [[x, y], [toX, toY], part] = [points[index], points[index + 1], left / lengths[index]];
  return [x + (toX - x) * part, y + (toY - y) * part];
}

/** @param {Point[]} points */
const pathOf = (points) => `M${points.join('L')}`;

/** @param {Point} place @param {number} number */
function drawGate([x, y], number) {
  const gate = svg('g', { class: 'gate', transform: `translate(${x} ${y})` },
    svg('rect', { class: 'ring', x: -40, y: -40, width: 80, height: 80, rx: 22 }),
    svg('rect', { class: 'plate', x: -32, y: -32, width: 64, height: 64 }),
    svg('g', { class: 'lever' }, svg('path', { d: 'M-5-24h10v30h10L0 30-15 6h10z' }), svg('circle', { r: 3.2, cy: -4 })),
    svg('text', { x: 26, y: -39 }, String(number)));
  gate.style.setProperty('--index', String(number));
  return gate;
}

/** @param {Dots} start @param {import('./pointing.js').Input} input @returns {import('./pointing.js').Board} */
export function dotsBoard(start, input) {
  const { holes, target } = start;
  const width = 2 * MARGIN + ACROSS * (holes - 1);
  let position = start;
  /** How the levers lean on the screen, which is behind the position while marbles fall. */
  const shown = [...start.right];
  /** @type {Set<SVGElement>} */
  const falling = new Set();

  const places = target.map((_, gate) => placeOf(holes, gate));
  /** @type {Point[]} */
  const mouths = places.slice(0, holes).map(([x]) => [x, HOLE_Y]);
  const channels = [
    ...mouths.map((mouth, hole) => [mouth, places[hole]]),
    ...places.flatMap((_, gate) => [false, true].map((right) => channel(holes, gate, right))),
  ].map(pathOf).join('');
  const gates = places.map((place, gate) => drawGate(place, gate + 1));
  const way = svg('path', { class: 'way' });
  const drawing = svg('svg', { viewBox: `0 0 ${width} ${HEIGHT}`, 'aria-hidden': 'true' },
    svg('path', { class: 'channel-edge', d: channels }), svg('path', { class: 'channel', d: channels }), way, ...gates);

  /** @param {string} move @param {Point} place @param {string} kind @param {string} [text] */
  function control(move, [x, y], kind, text) {
    const button = html('button', { type: 'button', class: kind, 'data-move': move }, text);
    Object.assign(button.style, { left: `${(100 * x) / width}%`, top: `${(100 * y) / HEIGHT}%` });
    return button;
  }
  const holeButtons = mouths.map((mouth, hole) => control(letter(hole), mouth, 'hole', letter(hole)));
  holeButtons.forEach((button, hole) => (button.ariaLabel = say('web-marble', { name: letter(hole) })));
  const gateButtons = places.map((place, gate) => control(`N${gate + 1}`, place, 'gate-button'));
  const element = html('div', { class: 'dots' }, drawing, ...holeButtons, ...gateButtons);
  element.style.setProperty('--ratio', String(width / HEIGHT));

  /** @param {number} gate @param {boolean} right */
  function lean(gate, right) {
    shown[gate] = right;
    gates[gate].classList.toggle('right', right);
    gates[gate].classList.toggle('wrong', right !== target[gate]);
  }

  /** Lets a marble fall, and returns when it will have passed its last gate. @param {Dots} before @param {string} move */
  function drop(before, move) {
    const legs = legsOf(before, move);
    const lastGateMs = legs.slice(0, -1).reduce((sum, leg) => sum + leg.ms, 0);
    const marble = svg('g', { class: 'marble' }, svg('circle', { r: 16 }), svg('circle', { r: 5, cx: -5, cy: -6 }));
    let legStart = performance.now();
    drawing.append(marble);
    falling.add(marble);
    animate((now) => {
      while (falling.has(marble) && legs.length > 0 && now - legStart >= legs[0].ms) {
        const [{ gate, ms }] = legs.splice(0, 1);
        legStart += ms;
        if (gate !== undefined) lean(gate, !shown[gate]);
      }
      if (legs.length === 0 || !falling.has(marble)) {
        falling.delete(marble);
        marble.remove();
        return false;
      }
      // Each lever checks the marble, which then gathers speed again.
      const share = Math.max(0, now - legStart) / legs[0].ms;
      marble.setAttribute('transform', `translate(${along(legs[0].points, share * (0.45 + 0.55 * share))})`);
      return true;
    });
    return lastGateMs;
  }

  const summary = element.appendChild(html('p', { class: 'unseen' }));
  const describe = () => `${say('web-wrong-gates', { name: wrongGates(position).map((gate) => gate + 1).join(', ') || '0' })}.`;

  function label() {
    position.right.forEach((right, gate) => {
      const values = { count: gate + 1, side: say(right ? 'web-right' : 'web-left') };
      gateButtons[gate].ariaLabel = say(right === target[gate] ? 'web-right-gate' : 'web-wrong-gate', values);
    });
    setText(summary, describe());
  }
  label();

  return {
    element,
    describe,
    goal: say('web-goal-dots'),
    keys: [
      [`A–${letter(holes - 1)}`, say('web-key-marble')],
      ['← → ↑ ↓', say('web-key-move')],
      ['⏎', say('web-key-use')],
    ],

    show(/** @type {Dots} */ next, step) {
      const before = position;
      position = next;
      afterFrame(label);
      if (step && !step.isUndone && !isNudge(step.move) && !isStill()) return drop(before, step.move) + ROW_MS;
      // Marbles that still fall were dropped on levers that no longer lean that way.
      falling.clear();
      next.right.forEach((right, gate) => lean(gate, right));
      return 2 * ROW_MS;
    },

    preview(move) {
      const flipped = move ? flips(position, move) : [];
      gates.forEach((it, gate) => {
        it.dataset.preview = flipped.includes(gate) ? (position.right[gate] === target[gate] ? 'breaks' : 'fixes') : '';
      });
      way.setAttribute('d', move && !isNudge(move) ? pathOf(legsOf(position, move).flatMap((leg) => leg.points)) : '');
    },

    onKey({ key }) {
      const [across, down] = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[key] ?? [0, 0];
      if (across || down) {
        const rows = [holeButtons, gateButtons.slice(0, holes), gateButtons.slice(holes, 2 * holes - 1), gateButtons.slice(2 * holes - 1)];
        const isFocused = (/** @type {Element} */ button) => button === document.activeElement;
        const from = rows.findIndex((row) => row.some(isFocused));
        const row = rows[from + down] ?? rows[from];
        (from < 0 ? holeButtons[0] : row[Math.max(0, Math.min(row.length - 1, rows[from].findIndex(isFocused) + across))]).focus();
        return true;
      }
      const isHole = /^[a-e]$/i.test(key) && controlOf(element, key.toUpperCase()) !== null;
      if (isHole) input.make(key.toUpperCase());
      return isHole;
    },

    firstMove: () => ({ move: letter(wrongGates(position).find((gate) => gate < holes) ?? 0), tip: say('web-first-marble') }),
  };
}
