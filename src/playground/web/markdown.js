// Discord's dialect of markdown, turned into nodes.

import { el } from './dom.js';
import { drawEmoji, withEmoji } from './emoji.js';
import { formatRelative, formatTime } from './time.js';

/**
 * @typedef {import('./server.js').View} View
 * @typedef {[RegExp, (match: string[], view: View) => Node | string]} Rule
 */

/** A pair of marks with anything between them, where an escaped mark does not count. @param {string} mark */
const between = (mark) =>
  new RegExp(String.raw`${mark}((?:\\[^]|[^\\])+?)${mark}(?!${mark.slice(mark.length / 2)})`, 'y');

/** @param {string} tag @returns {Rule[1]} */
const wrap = (tag) => ([, inner], view) => el(tag, {}, parse(inner, view, INLINE));

/** @param {string} href @param {import('./dom.js').Child[]} label */
const link = (href, label) => el('a', { href, target: '_blank', rel: 'noreferrer' }, label);

/** @param {string} text */
const mention = (text) => el('span.mention', {}, el('bdi', {}, text));

/** @type {Rule[]} */
const INLINE = [
  [/\\([^0-9A-Za-z\s])/y, ([, mark]) => mark],
  [/```(?:[\w+-]+\n)?\n*([^]+?)\n*```\n?/y, ([, code]) => el('pre', {}, el('code', {}, code))],
  [/(``?)(?!`)([^]*?[^`])\1(?!`)/y, ([, , code]) => el('code', {}, code)],
  [between('\\|\\|'), ([, inner], view) => spoiler(parse(inner, view, INLINE))],
  [between('\\*\\*'), wrap('strong')],
  [between('__'), wrap('u')],
  [between('~~'), wrap('s')],
  [/\*(?=\S)((?:\*\*|\\[^]|[^\\*])+?)(?<=\S)\*(?!\*)/y, wrap('em')],
  [/\b_((?:__|\\[^]|[^\\_])+?)_\b/y, wrap('em')],
  [/\[([^\]\n]+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, ([, label, href], view) => link(href, parse(label, view, INLINE))],
  [/<(https?:\/\/[^\s>]+)>/y, ([, href]) => link(href, [href])],
  [/https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y, ([href]) => link(href, [href])],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, ([, seconds, style], view) => timestamp(seconds, style, view)],
  [/<a?:(\w+):(\d+)>/y, ([, name, id]) => drawEmoji({ id, name })],
  [/<@!?(\d+)>/y, ([, id], view) => mention(`@${view.users[id] ?? 'unknown-user'}`)],
  [/<@&(\d+)>/y, ([, id], view) => mention(`@${(view.roles[id] ?? 'unknown-role').replace(/^@/, '')}`)],
  [/<#(\d+)>/y, ([, id], view) => mention(`#${view.channels[id] ?? 'unknown'}`)],
  [/<\/([^:<>\n]+):\d+>/y, ([, name]) => el('button.mention', { type: 'button', 'data-command': name }, `/${name}`)],
  // Plain text, up to the next character that could start something else.
  [/\n|[^][^\\`|*_~<[\nh]*/y, ([text]) => text],
];

/** @type {Rule[]} These count only at the start of a line. */
const LINES = [
  [/(?<=^|\n)(#{1,3}) +(.+)\n?/y, ([, marks, text], view) => wrap(`h${marks.length + 2}`)(['', text], view)],
  [/(?<=^|\n)-# +(.+)\n?/y, wrap('small')],
  [/(?<=^|\n)(?: *[-*] +.+\n?)+/y, ([text], view) => list(text, view)],
  [/(?<=^|\n)(?: *\d{1,9}\. +.+\n?| +[-*] +.+\n?)+/y, ([text], view) => list(text, view)],
  ...INLINE,
];

/** @type {Rule[]} Quotes do not nest. */
const ALL = [
  [/(?<=^|\n)>>> ([^]*)/y, ([, text], view) => el('blockquote', {}, parse(text, view, LINES))],
  [/(?<=^|\n)(?:> .*\n?)+/y, ([text], view) => el('blockquote', {}, parse(text.replace(/^> /gm, ''), view, LINES))],
  ...LINES,
];

/** @param {string} text @param {View} view @param {Rule[]} rules @returns {(Node | string)[]} */
function parse(text, view, rules) {
  /** @type {any[]} */
  const nodes = [];
  for (let at = 0; at < text.length; ) {
    for (const [pattern, build] of rules) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      const node = build(match, view);
      nodes.push(typeof node === 'string' && typeof nodes.at(-1) === 'string' ? nodes.pop() + node : node);
      at += match[0].length;
      break;
    }
  }
  return nodes.flatMap((node) => (typeof node === 'string' ? withEmoji(node) : node));
}

/** @param {(Node | string)[]} hidden */
function spoiler(hidden) {
  return el('span.spoiler', { role: 'button', tabindex: 0, 'aria-label': 'Spoiler' }, el('span', {}, hidden));
}

/** @param {string} seconds @param {string | undefined} style @param {View} view */
function timestamp(seconds, style, view) {
  const ms = Number(seconds) * 1000;
  const text = style === 'R' ? formatRelative(ms, view.now) : formatTime(ms, style ?? 'f');
  return el('time.stamp', { datetime: new Date(ms).toISOString(), title: formatTime(ms, 'F') }, text);
}

/**
 * Discord numbers a list onwards from its first item, whatever the others say.
 * @param {string} text @param {View} view
 */
function list(text, view) {
  const lines = [...text.matchAll(/^( *)(?:[-*]|(\d+)\.) +(.+)/gm)];
  const items = lines.map(([, indent, , item]) => el(indent ? 'li.nested' : 'li', {}, parse(item, view, INLINE)));
  const start = lines[0][2];
  return el(start ? 'ol' : 'ul', { start }, items);
}

/** @param {string} text @param {View} view */
export const markdown = (text, view) => parse(text, view, ALL);

/** For titles, where headings, quotes and lists are plain text. @param {string} text @param {View} view */
export const inlineMarkdown = (text, view) => parse(text, view, INLINE);
