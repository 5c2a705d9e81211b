// The celebration of a solve. The board's own part is in its styles, and par adds confetti.

import { html } from './dom.js';
import { isStill } from './motion.js';

const COLOURS = ['yellow', 'green', 'orange', 'blue', 'paper'];
const PIECES = 56;

/** Throws confetti up from the middle of an element. @param {HTMLElement} source */
export function throwConfetti(source) {
  if (isStill()) return;
  const { left, top, width, height } = source.getBoundingClientRect();
  const layer = document.body.appendChild(html('div', { class: 'confetti', 'aria-hidden': 'true' }));
  const flights = Array.from({ length: PIECES }, (_, index) => {
    const piece = layer.appendChild(html('i'));
    const [x, y] = [left + width * Math.random(), top + height * 0.35];
    const [drift, rise, spin] = [(Math.random() - 0.5) * width * 0.7, 70 + Math.random() * 150, (Math.random() - 0.5) * 1400];
    /** @param {number} share @param {number} lift */
    const at = (share, lift) => `translate(${x + drift * share}px, ${y - lift}px) rotate3d(1, 0.6, 0.8, ${spin * share}deg)`;
    piece.style.background = `var(--${COLOURS[index % COLOURS.length]})`;
    return piece.animate([
      { transform: at(0, 0), easing: 'cubic-bezier(0.15, 0.7, 0.4, 1)' },
      { transform: at(0.4, rise), offset: 0.3, opacity: 1, easing: 'cubic-bezier(0.5, 0, 0.9, 0.7)' },
      { transform: at(1, -height * 0.7), opacity: 0 },
    ], { duration: 1500 + Math.random() * 700, fill: 'both' }).finished;
  });
  Promise.allSettled(flights).then(() => layer.remove());
}
