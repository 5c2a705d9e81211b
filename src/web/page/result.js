// What the sheet says after a solve, and the ways on from it.

import { call } from './api.js';
import { find } from './dom.js';
import { writeMoves } from './rules.js';
import * as sheet from './sheet.js';
import { say } from './words.js';

let isLeaving = false;

async function openNextBoard() {
  if (isLeaving) return;
  isLeaving = true;
  const { status, data } = await call('/api/next', {});
  isLeaving = status === 200;
  if (status === 200) location.hash = data.token;
  else sheet.complain(data?.error ?? say('web-no-answer'));
}

/** @param {import('./api.js').BoardData} data @param {import('./sender.js').Sender} sender @param {() => void} tryAgain */
export function showResult({ result, review, next, best, par }, { unsent, trouble }, tryAgain) {
  const retry = { label: say('button-retry'), act: tryAgain };
  find('#sheet').classList.toggle('at-par', !unsent && best === par);
  if (unsent || !result) {
    const parts = trouble ? [sheet.line(trouble), sheet.copyBox(writeMoves(unsent ?? []))] : [sheet.line(say('web-saving'))];
    return sheet.open('result', say('result-solved'), parts, [retry]);
  }
  const onward = next ? [{ label: next, act: openNextBoard, isMain: review !== null }] : [];
  // Once the attempt has ended, the replay is what lies under the sheet.
  const actions = review
    ? [...onward, { label: say('web-replay'), act: sheet.close, isMain: !next }]
    : [{ ...retry, isMain: true }, ...onward];
  sheet.open('result', result.verdict, [result.points !== null && sheet.points(result.points), ...result.lines.map(sheet.line)], actions);
}
