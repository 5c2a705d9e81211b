// A list of moves from a scramble, and the place in it at which the board stands.

import { inverse, play, strokesOf } from './rules.js';

/** @typedef {import('./rules.js').Position} Position */

export class History {
  /** @param {Position} start @param {string[]} moves @param {number} at */
  constructor(start, moves = [], at = moves.length) {
    this.start = start;
    /** The moves that stand, and after them those that Redo would make. */
    this.moves = moves;
    this.at = at;
  }

  get standing() {
    return this.moves.slice(0, this.at);
  }

  get position() {
    return this.standing.reduce((position, move) => play(position, move), this.start);
  }

  get strokes() {
    return strokesOf(this.standing);
  }

  /** Undoing is free, so a move that only takes back the last one is taken for Undo. @param {string} move */
  add(move) {
    if (this.at > 0 && this.moves[this.at - 1] === inverse(move)) {
      this.at -= 1;
      return;
    }
    if (this.moves[this.at] !== move) this.moves = [...this.standing, move];
    this.at += 1;
  }
}
