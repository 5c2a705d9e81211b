// The digits of one drum. They are drawn on a canvas, as moving forty elements is too slow for a modest phone.

import { wrap } from './rules.js';

/** The angle between two digits of a drum, in radians. */
export const DIGIT_ANGLE = 0.72;
/** A drum whose radius is this share of its window's height shows half of the digits above and below. */
export const RADIUS = 0.6;

/** Returns a function that shows a value between two digits. Higher digits are above.
 * @param {HTMLCanvasElement} canvas @param {number} base @returns {(value: number) => void} */
export function drumPainter(canvas, base) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  /** The digits, side by side. Copying these is much quicker than drawing text at every scale. */
  const digits = document.createElement('canvas');
  let shown = 0;

  /** @param {number} value */
  function paint(value) {
    const { width, height } = canvas;
    shown = value;
    if (digits.height === 0 || width === 0) return;
    pen.clearRect(0, 0, width, height);
    for (let digit = Math.floor(value) - 1; digit <= Math.floor(value) + 2; digit++) {
      const angle = (digit - value) * DIGIT_ANGLE;
      const [middle, tall] = [height * (0.5 - RADIUS * Math.sin(angle)), digits.height * Math.cos(angle)];
      if (tall > 0) pen.drawImage(digits, wrap(digit, base) * width, 0, width, digits.height, 0, middle - tall / 2, width, tall);
    }
  }

  new ResizeObserver(([{ contentRect }]) => {
    const { color, fontWeight, fontSize, fontFamily } = getComputedStyle(canvas);
    const size = parseFloat(fontSize) * devicePixelRatio;
    canvas.width = Math.round(contentRect.width * devicePixelRatio);
    canvas.height = Math.round(contentRect.height * devicePixelRatio);
    Object.assign(digits, { width: base * canvas.width, height: Math.ceil(size) });
    const writer = /** @type {CanvasRenderingContext2D} */ (digits.getContext('2d'));
    Object.assign(writer, { font: `${fontWeight} ${size}px ${fontFamily}`, fillStyle: color, textAlign: 'center' });
    const baseline = (digits.height + writer.measureText('0').actualBoundingBoxAscent) / 2;
    for (let digit = 0; digit < base; digit++) writer.fillText(String(digit), (digit + 0.5) * canvas.width, baseline);
    paint(shown);
  }).observe(canvas);
  // Most of a spring's frames move a drum by less than a pixel.
  return (value) => {
    const steps = Math.round(canvas.height * RADIUS * DIGIT_ANGLE) || 1;
    if (Math.round(value * steps) / steps !== shown) paint(Math.round(value * steps) / steps);
  };
}
