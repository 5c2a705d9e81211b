// Draws emoji. Uploaded and standard ones get the same square, so that lines of them form a grid.

import { el } from './dom.js';

const STANDARD = /(\p{RGI_Emoji}|\p{Emoji_Presentation})/v;

/** @param {{id?: string, name: string}} emoji */
export function drawEmoji({ id, name }) {
  if (!id) return el('span.emoji', {}, el('span', {}, name));
  return el('img.emoji', { src: `/emojis/${id}`, alt: `:${name}:`, draggable: 'false' });
}

/** Splits plain text around its standard emoji. @param {string} text @returns {(Node | string)[]} */
export function withEmoji(text) {
  return text.split(STANDARD).map((part, n) => (n % 2 ? drawEmoji({ name: part }) : part)).filter(Boolean);
}
