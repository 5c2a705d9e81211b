// Motion: one loop of frames, and a spring that can be given a new target at any moment.

/** @typedef {(now: number) => boolean} Step Draws a moment, and says whether there is more to come. */

const reduced = matchMedia('(prefers-reduced-motion: reduce)');
/** @type {Set<Step>} */
const running = new Set();
let isWaiting = false;

export const isStill = () => reduced.matches;

function frame() {
  const now = performance.now();
  for (const step of running) if (!step(now)) running.delete(step);
  isWaiting = running.size > 0;
  if (isWaiting) requestAnimationFrame(frame);
}

/** @param {Step} step */
export function animate(step) {
  running.add(step);
  if (!isWaiting) requestAnimationFrame(frame);
  isWaiting = true;
}

/** Runs once the next frame has been drawn. @param {() => void} work */
export function afterFrame(work) {
  requestAnimationFrame(() => setTimeout(work));
}

/** Under 1, so that a drum overshoots a little and settles, as a heavy one would. */
const DAMPING = 0.68;

export class Spring {
  /** @param {number} value @param {(value: number) => void} draw */
  constructor(value, draw) {
    this.draw = draw;
    this.target = value;
    /** The distance from the target and the speed when the spring was let go, and its radians a millisecond. */
    this.release = { time: 0, distance: 0, speed: 0, rate: 1 };
    draw(value);
  }

  /** @param {number} now */
  valueAt(now) {
    const { time, distance, speed, rate } = this.release;
    const [elapsed, swing] = [now - time, rate * Math.sqrt(1 - DAMPING ** 2)];
    const wave = distance * Math.cos(swing * elapsed) + ((speed + DAMPING * rate * distance) / swing) * Math.sin(swing * elapsed);
    return this.target + Math.exp(-DAMPING * rate * elapsed) * wave;
  }

  /** @type {Step} */
  step = (now) => {
    const { time, distance, speed, rate } = this.release;
    const isMoving = (Math.abs(distance) + Math.abs(speed) / rate) * Math.exp(-DAMPING * rate * (now - time)) > 0.012;
    this.draw(isMoving ? this.valueAt(now) : this.target);
    return isMoving;
  };

  /** Moves on from wherever it is, keeping its speed. @param {number} target @param {number} periodMs 0 jumps there. */
  to(target, periodMs) {
    const now = performance.now();
    const value = this.valueAt(now);
    this.release = periodMs === 0 || isStill()
      ? { time: now, distance: 0, speed: 0, rate: 1 }
      : { time: now, distance: value - target, speed: this.valueAt(now + 1) - value, rate: (2 * Math.PI) / periodMs };
    this.target = target;
    animate(this.step);
  }
}
