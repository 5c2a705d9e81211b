// The page's words, which come from the bot's catalogue.

import { call, token, untilAnswered } from './api.js';

/** @type {Record<string, string>} */
let words = {};

/** @param {string} id @param {Record<string, string | number>} values */
export const say = (id, values = {}) => words[id].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** Fetches the words in the link's language, or else the browser's, and puts them where the page names one. */
export async function loadWords() {
  const tag = token.split('.')[0] || navigator.language;
  const { data } = await untilAnswered(() => call(`/words/${tag}`), () => {});
  words = data.words;
  document.documentElement.lang = data.language;
  for (const it of document.querySelectorAll('[data-word]')) it.textContent = say(it.getAttribute('data-word') ?? '');
  for (const it of document.querySelectorAll('[data-label]')) it.ariaLabel = say(it.getAttribute('data-label') ?? '');
}

/** A move as the page prints it, with a real minus sign. @param {string} move */
export const printed = (move) => move.replace('-', '−');
