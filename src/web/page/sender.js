// Takes a solve to the bot, and keeps trying until the bot has answered.

import { DEAD, call, untilAnswered } from './api.js';
import { strokesOf, writeMoves } from './rules.js';
import { say } from './words.js';

export class Sender {
  /**
   * @param {string[] | null} unsent
   * @param {(data?: import('./api.js').BoardData) => void} onChange Is given the bot's answer, if one has come.
   */
  constructor(unsent, onChange) {
    /** The best solve that the bot has yet to take. */
    this.unsent = unsent;
    this.onChange = onChange;
    this.isSending = false;
    /** Why it has not been taken, if something has gone wrong. */
    this.trouble = '';
  }

  /** @param {string[]} moves */
  async offer(moves) {
    if (!this.unsent || strokesOf(moves) < strokesOf(this.unsent)) this.unsent = moves;
    if (this.isSending) return;
    this.isSending = true;
    this.trouble = '';
    while (this.unsent && !this.trouble) await this.sendOnce();
    this.isSending = false;
  }

  async sendOnce() {
    /** @type {string[] | null} */
    let sent = null;
    // A better solve may be made between two tries, and the next try then takes that one.
    const ask = () => call('/api/solve', { moves: writeMoves((sent = this.unsent) ?? []) });
    const { status, data } = await untilAnswered(ask, () => {
      if (this.trouble) return;
      this.trouble = say('web-not-saved');
      this.onChange();
    });
    this.trouble = status === 200 ? '' : status === DEAD ? say('web-dead') : String(data.error);
    if (status === 200 && this.unsent === sent) this.unsent = null;
    this.onChange(status === 200 ? data : undefined);
  }
}
