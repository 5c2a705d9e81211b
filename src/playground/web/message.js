// Draws one message: its author, text, embeds, files and buttons.

import { messageCommands } from './commands.js';
import { avatar, el } from './dom.js';
import { drawEmoji } from './emoji.js';
import { inlineMarkdown, markdown } from './markdown.js';
import { formatTime } from './time.js';

/** @typedef {import('./server.js').Json} Json @typedef {import('./server.js').View} View */
/** @typedef {{pressed?: string, error?: string}} Activity A press that awaits its answer, or one that failed. */

const EPHEMERAL = 1 << 6;
const LOADING = 1 << 7;
const ANSWER_TO_MESSAGE_COMMAND = 23;
const BUTTON_STYLES = ['', 'primary', 'secondary', 'success', 'danger'];

/** @param {Json} user @returns {string} */
export const nameOf = (user) => user.global_name ?? user.username;

/** @param {Json} message */
export const isPrivate = (message) => Boolean(message.flags & EPHEMERAL);

/** Whether it is the placeholder of a deferred answer. @param {Json} message */
export const isLoading = (message) => Boolean(message.flags & LOADING);

/** @param {Json} message @param {View} view @param {Activity} activity */
export function drawMessage(message, view, activity) {
  const { author } = message;
  const canReply = !isPrivate(message) && message.channel_id === view.channel;
  const attributes = {
    'data-key': message.id,
    'data-message': message.id,
    'data-author': nameOf(author),
    'data-private': isPrivate(message),
    'data-pinged': message.mentions.some((/** @type {Json} */ user) => user.id === view.player),
    'aria-label': `${isPrivate(message) ? 'Private message' : 'Message'} from ${nameOf(author)}`,
    'aria-busy': String(Boolean(activity.pressed || isLoading(message))),
  };
  return el('article.message', attributes,
    drawContext(message, view),
    author.bot ? el('img.avatar', { src: '/web/icon.svg', alt: '' }) : avatar(nameOf(author)),
    el('header', {},
      el('bdi.author', {}, nameOf(author)),
      author.bot && el('span.tag', {}, 'Bot'),
      el('time', { datetime: message.timestamp }, formatTime(Date.parse(message.timestamp), 't')),
      message.edited_timestamp && !isPrivate(message) && el('span.edited', {}, '(edited)'),
      canReply && el('button.quiet', { type: 'button', 'data-reply': true }, 'Reply'),
      author.id === view.player && el('button.quiet', { type: 'button', 'data-edit': true }, 'Edit'),
    ),
    // Each part has a key, so that adding or removing one does not take the focus from a button.
    el('div.body', {},
      isLoading(message) && el('p.thinking', { 'data-key': 'thinking' }, `${nameOf(author)} is thinking`),
      message.content && el('div.text', { 'data-key': 'text' }, markdown(message.content, view)),
      message.embeds.map((/** @type {Json} */ embed, /** @type {number} */ n) => drawEmbed(embed, n, view)),
      message.attachments.map(drawFile),
      // Rows are counted from the last, because a board gains and loses them at the top.
      message.components.map((/** @type {Json} */ row, /** @type {number} */ n) =>
        drawRow(row, message.components.length - n, activity)),
      // Discord has these in every message's menu. The bot takes only one's own, so only those offer them.
      canReply && author.id === view.player && messageCommands(view.commands).map(({ name }) =>
        el('button.quiet', { type: 'button', 'data-key': name, 'data-use-on': name }, commandLabel(name, view))),
      activity.error && el('p.failure', { 'data-key': 'failure', role: 'alert' }, activity.error),
      isPrivate(message) && el('p.private', { 'data-key': 'private' },
        'Only you can see this · ',
        el('button.quiet', { type: 'button', 'data-dismiss': true }, 'Dismiss'),
      ),
    ),
  );
}

/** A message command's name in the player's language. @param {string} name @param {View} view @returns {string} */
const commandLabel = (name, view) =>
  view.commands.find((command) => command.name === name)?.name_localizations?.[view.locale] ?? name;

/** The command that a message answers, or the message that it replies to. @param {Json} message @param {View} view */
function drawContext({ type, interaction_metadata: command, message_reference: reference, quoted }, view) {
  if (command?.name) {
    const label = type === ANSWER_TO_MESSAGE_COMMAND ? commandLabel(command.name, view) : `/${command.name}`;
    const name = el('span.mention', {}, label);
    return el('p.context', {}, el('bdi', {}, nameOf(command.user)), ' used ', name);
  }
  if (!quoted) return reference && el('p.context', {}, 'The original message was deleted');
  const [firstLine] = quoted.text.replace(/^(#+|-#|>+) /, '').split('\n');
  return el('p.context', {}, el('bdi', {}, nameOf(quoted.author)), ' ', inlineMarkdown(firstLine, view));
}

/** @param {Json} embed @param {number} index @param {View} view */
function drawEmbed(embed, index, view) {
  const fields = (embed.fields ?? []).map((/** @type {Json} */ field) =>
    el(field.inline ? 'div.inline' : 'div', {},
      el('dt', {}, inlineMarkdown(field.name, view)),
      el('dd.text', {}, markdown(field.value, view)),
    ));
  const footer = [embed.footer?.text, embed.timestamp && formatTime(Date.parse(embed.timestamp), 's')].filter(Boolean);
  const card = el('section.embed', { 'data-key': `embed-${index}` },
    embed.thumbnail && drawPicture(embed.thumbnail, 'img.thumbnail'),
    embed.author && el('p.byline', {}, embed.author.name),
    embed.title && el('h3.title', {}, inlineMarkdown(embed.title, view)),
    embed.description && el('div.text', {}, markdown(embed.description.trim(), view)),
    fields.length > 0 && el('dl', {}, fields),
    embed.image && drawPicture(embed.image),
    footer.length > 0 && el('footer', {}, footer.join(' · ')),
  );
  if (embed.color != null) card.style.setProperty('--stripe', `#${embed.color.toString(16).padStart(6, '0')}`);
  return card;
}

/** The size is given so that nothing moves when the picture loads. @param {Json} file */
function drawPicture({ url, description, filename, width, height }, tag = 'img.picture') {
  const picture = el(tag, { src: url, alt: description ?? filename ?? '', width, height });
  return el('a.frame', { href: url, target: '_blank', rel: 'noreferrer', 'data-key': tag + filename }, picture);
}

/** @param {Json} file */
function drawFile(file) {
  if (file.content_type.startsWith('image/')) return drawPicture(file);
  const size = file.size < 1024 ? `${file.size} bytes` : `${Math.round(file.size / 1024)} KiB`;
  const attributes = { href: file.url, download: file.filename, 'data-key': file.id };
  return el('a.file', attributes, el('strong', {}, file.filename), el('span', {}, `Download · ${size}`));
}

/** @param {Json} row @param {number} index @param {Activity} activity */
function drawRow(row, index, { pressed }) {
  const buttons = row.components.map((/** @type {Json} */ button) => {
    const text = button.label ?? button.placeholder;
    const label = [button.emoji && drawEmoji(button.emoji), text && el('span', {}, text)];
    if (button.url) return el('a.button', { href: button.url, target: '_blank', rel: 'noreferrer' }, label, '↗');
    return el(`button.button.${BUTTON_STYLES[button.style] ?? ''}`, {
      type: 'button',
      'data-custom-id': button.custom_id,
      'data-pressed': pressed === button.custom_id,
      disabled: button.disabled === true || button.type !== 2,
      // Not `disabled`, which would take the focus away.
      'aria-disabled': pressed && 'true',
    }, label);
  });
  return el('div.row', { 'data-key': `row-${index}` }, buttons);
}
