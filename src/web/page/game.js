// One board in play or in replay: it takes the player's input, and tells the drawings and the sender what follows.

import { call } from './api.js';
import { throwConfetti } from './celebrate.js';
import { find, setText } from './dom.js';
import { dotsBoard } from './dots-board.js';
import { History } from './history.js';
import { listenForKeys } from './keys.js';
import { afterFrame, isStill } from './motion.js';
import * as panel from './panel.js';
import { controlOf, listen } from './pointing.js';
import { reelsBoard } from './reels-board.js';
import { showResult } from './result.js';
import { MOST_MOVES, isNudge, isSolved, readMoves, readPosition } from './rules.js';
import { Sender } from './sender.js';
import * as sheet from './sheet.js';
import * as storage from './storage.js';
import { printed, say } from './words.js';

/** @typedef {import('./api.js').BoardData} BoardData */

/** How long a solved board has the screen to itself. */
const [APPLAUSE_MS, PAR_APPLAUSE_MS] = [550, 1000];
const REPLAY_STEP_MS = 950;

export class Game {
  /** @param {BoardData} data */
  constructor(data) {
    this.data = data;
    this.start = readPosition(data.scramble);
    const saved = storage.load(data.id);
    this.history = saved?.moves.length ? new History(this.start, saved.moves, saved.at) : new History(this.start, readMoves(data.moves));
    this.sender = new Sender(saved?.unsent ?? null, (answer) => this.take(answer));
    /** @type {'own' | 'par' | null} Whose solution is shown, once the attempt has ended. */
    this.replay = null;
    /** The timer of the celebration or of the replay, or 0. */
    this.timer = 0;
    this.isPreviewing = false;

    const input = { make: this.make.bind(this), preview: this.preview.bind(this) };
    this.board = this.start.kind === 'reels' ? reelsBoard(this.start, input) : dotsBoard(this.start, input);
    find('#stage').append(this.board.element);
    listen(this.board.element, input);
    listenForKeys(this.board);
    this.listenToButtons();
    if (data.review) this.history = new History(this.start, readMoves(data.review.own ?? ''));
    this.isNewcomer = !storage.hasPlayed(this.start.kind) && !this.isOver;
    panel.showFacts(data);
    this.drawBoard();
    this.drawPanel();
    if (this.sender.unsent) this.sender.offer(this.sender.unsent);
    if (this.isOver) this.showResult();
  }

  /** Whether the board takes no move. */
  get isOver() {
    return this.data.review !== null || isSolved(this.history.position);
  }

  listenToButtons() {
    find('#undo').onclick = () => this.goTo(this.history.at - 1);
    find('#redo').onclick = () => this.goTo(this.history.at + 1);
    find('#reset').onclick = () => (this.replay ? this.playOrPause() : this.goTo(0));
    find('#chips').onclick = ({ target }) => {
      if (target instanceof HTMLElement && target.dataset.at) this.goTo(Number(target.dataset.at));
    };
    find('#open-result').onclick = () => this.showResult();
    find('#replay-own').onclick = () => this.startReplay('own');
    find('#replay-par').onclick = () => this.startReplay('par');
    sheet.onClose(() => {
      if (this.data.review && !this.replay) this.startReplay(this.data.review.own ? 'own' : 'par');
    });
    // A hint or the answer may have been taken in Discord meanwhile. In the middle of a try, the solve will tell.
    document.addEventListener('visibilitychange', async () => {
      if (document.hidden || this.sender.unsent || this.data.review || (this.history.at > 0 && !this.isOver)) return;
      const before = this.data;
      const { status, data } = await call('/api/board');
      if (status === 200 && this.data === before) this.take(data);
    });
  }

  /** Takes in news from the bot, or that there is none to be had. @param {BoardData} [data] */
  take(data) {
    if (data) panel.showFacts((this.data = data));
    this.save();
    this.drawPanel();
    const hasEndedUnseen = this.data.review && !this.replay && !this.timer;
    if (sheet.showing() === 'result' || hasEndedUnseen) this.showResult();
  }

  stopTimer() {
    clearTimeout(this.timer);
    this.timer = 0;
  }

  save() {
    const { moves, at } = this.data.review ? { moves: [], at: 0 } : this.history;
    storage.save(this.data.id, { moves, at, unsent: this.sender.unsent });
  }

  /** @param {string} move */
  make(move) {
    if (this.isOver) return;
    if (this.history.at >= MOST_MOVES) return panel.coach(say('web-try-is-full', { count: MOST_MOVES }), 'trouble');
    if (this.isNewcomer) storage.notePlayed(this.start.kind);
    this.isNewcomer = false;
    this.history.add(move);
    this.moved({ move, isUndone: false });
  }

  /** @param {number} at */
  goTo(at) {
    const { history } = this;
    if (at < 0 || at > history.moves.length || at === history.at || (this.data.review && !this.replay)) return;
    const step = Math.abs(at - history.at) === 1 ? { move: history.moves[Math.min(at, history.at)], isUndone: at < history.at } : undefined;
    history.at = at;
    this.moved(step);
  }

  /** @param {import('./pointing.js').Step} [step] */
  moved(step) {
    this.stopTimer();
    const landedMs = this.drawBoard(step);
    if (!this.replay && isSolved(this.history.position)) this.celebrate(isStill() ? 0 : landedMs);
    // The toy answers the finger first, and all that is round it follows a frame later.
    afterFrame(() => {
      this.drawPanel();
      const made = step ? (step.isUndone ? `${say('button-undo')} ` : '') + printed(step.move) + '. ' : '';
      panel.announce(`${made}${say('web-strokes')} ${this.strokes}. ${this.board.describe()}`);
    });
    this.save();
  }

  /** Par's solution took no hints. */
  get strokes() {
    return this.history.strokes + (this.replay === 'par' ? 0 : this.data.hints);
  }

  /** Returns the milliseconds until the board is at rest. @param {import('./pointing.js').Step} [step] */
  drawBoard(step) {
    if (this.isPreviewing) this.board.preview(null);
    this.isPreviewing = false;
    const landedMs = this.board.show(this.history.position, step);
    const hasSolved = this.board.element.classList.toggle('solved', isSolved(this.history.position));
    // Setting it restyles every part of the board, so it is set only when it is used.
    if (hasSolved) this.board.element.style.setProperty('--landed', `${isStill() ? 0 : landedMs}ms`);
    return landedMs;
  }

  drawPanel() {
    const { history, replay, board } = this;
    panel.showStrokes(this.strokes, this.data.par);
    panel.showChips(history);
    panel.showTool('undo', replay ? 'back' : 'undo', replay ? 'back' : 'button-undo', history.at > 0);
    panel.showTool('redo', replay ? 'step' : 'redo', replay ? 'web-step' : 'web-redo', history.at < history.moves.length);
    if (replay) panel.showTool('reset', this.timer ? 'pause' : 'play', this.timer ? 'web-pause' : 'web-play', true);
    else panel.showTool('reset', 'reset', 'button-reset', history.at > 0);
    find('#open-result').hidden = !this.data.result && !this.sender.unsent;
    find('#page').dataset.state = replay ? 'replay' : 'play';
    board.element.classList.toggle('over', this.isOver);
    board.element.querySelector('.glowing')?.classList.remove('glowing');
    if (this.isNewcomer && !this.isOver) controlOf(board.element, board.firstMove().move).classList.add('glowing');
    this.advise();
  }

  advise() {
    if (this.sender.trouble === say('web-not-saved')) panel.coach(this.sender.trouble, 'trouble');
    else if (this.isOver) panel.coach('');
    else if (this.isNewcomer) panel.coach(this.board.firstMove().tip, 'tip');
    else panel.coach(this.board.goal);
  }

  /** @param {string | null} move */
  preview(move) {
    if (this.isOver || (!move && !this.isPreviewing)) return;
    this.board.preview(move);
    this.isPreviewing = move !== null;
    if (!move || this.isNewcomer) return this.advise();
    const label = controlOf(this.board.element, move).ariaLabel ?? '';
    panel.coach(say(isNudge(move) ? 'web-two-strokes' : 'web-one-stroke', { move: /\d$/.test(move) ? move : label }));
  }

  /** The solve is sent at once, since a clock may be running. @param {number} landedMs */
  celebrate(landedMs) {
    this.sender.offer(this.history.standing);
    const isPar = this.strokes === this.data.par;
    this.timer = setTimeout(() => {
      if (isPar) throwConfetti(this.board.element);
      this.timer = setTimeout(() => this.showResult(), isPar ? PAR_APPLAUSE_MS : APPLAUSE_MS);
    }, landedMs);
  }

  showResult() {
    this.stopTimer();
    this.drawPanel();
    showResult(this.data, this.sender, () => {
      sheet.close();
      if (this.isOver) this.goTo(0);
    });
  }

  /** @param {'own' | 'par'} whose */
  startReplay(whose) {
    const { own, par, idea } = /** @type {NonNullable<BoardData['review']>} */ (this.data.review);
    this.stopTimer();
    this.replay = whose;
    this.history = new History(this.start, readMoves((whose === 'own' && own) || par), 0);
    this.board.element.inert = true;
    find('#tabs').hidden = false;
    find('#replay-own').hidden = !own;
    setText(find('#replay-par'), `${say('web-par')} · ${idea}`);
    for (const tab of ['own', 'par']) find(`#replay-${tab}`).ariaPressed = String(tab === whose);
    this.drawBoard();
    this.drawPanel();
    if (!isStill()) this.playOrPause();
  }

  /** Plays on by itself, from the player's solution into par's if that is better. */
  playOrPause() {
    const step = () => {
      if (this.history.at === this.history.moves.length) return this.startReplay('par');
      this.goTo(this.history.at + 1);
      const isLast = this.history.at === this.history.moves.length;
      if (!isLast || this.history.strokes > this.data.par) this.timer = setTimeout(step, REPLAY_STEP_MS * (isLast ? 2 : 1));
      this.drawPanel();
    };
    if (this.timer) {
      this.stopTimer();
    } else {
      if (this.history.at === this.history.moves.length) this.goTo(0);
      this.timer = setTimeout(step, REPLAY_STEP_MS);
    }
    this.drawPanel();
  }
}
