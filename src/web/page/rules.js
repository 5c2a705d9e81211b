// What the page knows of the rules: how moves change a position, and what the bends are. It has no solver.
// A move is its canonical text, such as "C+", "NC-", "A" or "N5". Reels and gates are counted from 0.

/** @typedef {{kind: 'reels', base: number, digits: number[]}} Reels */
/** @typedef {{kind: 'dots', holes: number, right: boolean[], target: boolean[]}} Dots Whether each gate sends right. */
/** @typedef {Reels | Dots} Position */
/** @typedef {{halves: number, presses: number | null}} Bend In an even base no presses remove a half. */

/** The bot takes no longer list. */
export const MOST_MOVES = 500;

/** @param {number} index */
export const letter = (index) => String.fromCharCode(65 + index);

/** @param {number} value @param {number} modulus */
export const wrap = (value, modulus) => ((value % modulus) + modulus) % modulus;

/** The value nearest 0 that is the same modulo `modulus`, and of two the positive one.
 * @param {number} value @param {number} modulus */
export function nearestZero(value, modulus) {
  const rest = wrap(value, modulus);
  return 2 * rest > modulus ? rest - modulus : rest;
}

/** @param {string} move */
export const isNudge = (move) => move.startsWith('N');

/** @param {string[]} moves */
export const strokesOf = (moves) => moves.reduce((sum, move) => sum + (isNudge(move) ? 2 : 1), 0);

/** @param {string} move */
const signOf = (move) => (move.endsWith('-') ? -1 : 1);

/** The reel, hole or gate that a move is made on. @param {string} move */
export function partOf(move) {
  const name = isNudge(move) ? move.slice(1) : move;
  return /^\d/.test(name) ? Number(name) - 1 : name.charCodeAt(0) - 65;
}

/** The move that takes this one back, if there is one. @param {string} move */
export function inverse(move) {
  if (/[+-]$/.test(move)) return move.slice(0, -1) + (signOf(move) > 0 ? '-' : '+');
  return isNudge(move) ? move : null;
}

/** Reads a position in canonical text. @param {string} text @returns {Position} */
export function readPosition(text) {
  const reels = /^([\d ]+) base (\d+)/.exec(text);
  if (reels) return { kind: 'reels', base: Number(reels[2]), digits: reels[1].split(' ').map(Number) };
  const [start, , target] = text.split(' ');
  const holes = start.indexOf('/');
  // A yellow gate sends right, but at the four corners a blue one does.
  const corners = [0, holes - 1, 2 * holes - 1, 3 * holes - 2];
  /** @param {string} pattern */
  const sides = (pattern) => [...pattern.replaceAll('/', '')].map((dot, gate) => (dot === 'Y') !== corners.includes(gate));
  return { kind: 'dots', holes, right: sides(start), target: sides(target) };
}

/** Reads a list in canonical text. @param {string} text @returns {string[]} */
export const readMoves = (text) =>
  [...text.matchAll(/(N\d+|N?[A-J][+-]?)(\d*)/g)].flatMap(([, move, times]) => Array(Number(times || 1)).fill(move));

/** Writes a list in canonical text. @param {string[]} moves */
export function writeMoves(moves) {
  /** @type {{move: string, times: number}[]} */
  const runs = [];
  for (const move of moves) {
    const last = runs.at(-1);
    if (last?.move === move && !/\d$/.test(move)) last.times += 1;
    else runs.push({ move, times: 1 });
  }
  return runs.map(({ move, times }) => (/\d$/.test(move) ? move : move + times)).join(' ');
}

/** How far a move turns each reel. @param {Reels} reels @param {string} move */
export const turns = ({ digits }, move) =>
  digits.map((_, reel) => signOf(move) * (isNudge(move) ? Number(reel === partOf(move)) : Math.abs(reel - partOf(move))));

/** The gates that a move flips, from the top down. @param {Dots} dots @param {string} move */
export function flips({ holes, right }, move) {
  const part = partOf(move);
  if (isNudge(move)) return [part];
  const [gap, firstBottom] = [part + Number(right[part]), 2 * holes - 1];
  if (gap === 0 || gap === holes) return [part, firstBottom + part];
  const middle = holes + gap - 1;
  return [part, middle, firstBottom + gap - 1 + Number(right[middle])];
}

/** @template {Position} T @param {T} position @param {string} move @returns {T} */
export function play(position, move) {
  if (position.kind === 'reels') {
    return { ...position, digits: turns(position, move).map((turn, reel) => wrap(position.digits[reel] + turn, position.base)) };
  }
  const flipped = flips(position, move);
  return { ...position, right: position.right.map((side, gate) => side !== flipped.includes(gate)) };
}

/** @param {Dots} dots */
export const wrongGates = ({ right, target }) => right.flatMap((side, gate) => (side === target[gate] ? [] : [gate]));

/** @param {Position} position */
export const isSolved = (position) =>
  position.kind === 'reels' ? new Set(position.digits).size === 1 : wrongGates(position).length === 0;

/** How many halves A's bend goes through before it wraps round. @param {number} base */
const halvesInATurn = (base) => (base % 2 === 0 ? 2 * base : base);

/** A bend for each reel. The last is A's with the other sign. @param {Reels} reels @returns {Bend[]} */
export function bends({ base, digits }) {
  const inner = digits.slice(1, -1).map((digit, before) => nearestZero(2 * digit - digits[before] - digits[before + 2], base));
  const first = nearestZero(inner.reduce((sum, halves) => sum + halves, 2 * (digits[0] - digits[1])), halvesInATurn(base));
  return [first, ...inner, 0 - first].map((halves) => {
    const whole = [halves, halves - Math.sign(halves) * base].find((it) => it % 2 === 0);
    return { halves, presses: whole === undefined ? null : whole / 2 };
  });
}

/** Whether a move makes A's bend jump by half a turn. No move changes it by more than 1 otherwise.
 * @param {Reels} reels @param {string} move */
export function jumps(reels, move) {
  const [part, last] = [partOf(move), reels.digits.length - 1];
  const changes = isNudge(move) ? [[0, 1], [1, -1], [last - 1, 1], [last, -1]] : [[0, -2], [last, 2]];
  const change = changes.reduce((sum, [reel, halves]) => sum + (reel === part ? halves * signOf(move) : 0), 0);
  return (bends(reels)[0].halves + change - bends(play(reels, move))[0].halves) % halvesInATurn(reels.base) !== 0;
}

/** A number of halves as "0", "+2" or "−1½". @param {number} halves */
export function inHalves(halves) {
  if (halves === 0) return '0';
  return `${halves < 0 ? '−' : '+'}${Math.floor(Math.abs(halves) / 2) || ''}${halves % 2 === 0 ? '' : '½'}`;
}
