// The input at the bottom: chat, replies, edits, the language, and picking or typing slash commands.

import { flatten, matching } from './commands.js';
import { byId, el, morph, onClick } from './dom.js';
import { closeCommandForm, showCommandForm, showModal } from './forms.js';
import { followNext } from './log.js';
import { act } from './server.js';

/** @typedef {import('./commands.js').Command} Command */

const [line, picker] = [byId('line'), byId('picker')];

/** @type {import('./server.js').View} */
let view;
/** @type {Command[]} */
let commands = [];
/** @type {Command[]} */
let offered = [];
let highlighted = 0;
/** @type {string | undefined} */
let replyTo;
/** @type {string | undefined} The message whose new text is in the input. */
let editing;

/** @param {import('./server.js').View} next */
export function showComposer(next) {
  if (view && (view.player !== next.player || view.channel !== next.channel)) {
    // A reply may hold a solution, which must not be sent as plain chat or by someone else.
    if (replyTo || view.player !== next.player) line.value = '';
    cancel();
  }
  view = next;
  commands = flatten(view.commands, view.locale);
  morph(byId('language'), view.languages.map(([value, name]) => el('option', { value, lang: value }, name)));
  if (byId('language').value !== view.locale) byId('language').value = view.locale;
  byId('language-code').textContent = view.locale.split('-')[0].toUpperCase();
  line.placeholder = `Chat as ${view.users[view.player]}, or type /`;
}

/** @param {string | undefined} error */
export function showError(error) {
  Object.assign(byId('error'), { textContent: error ?? '', hidden: !error });
}

/** @param {string | undefined} id @param {string} [author] */
export function setReply(id, author = '') {
  if (id) setEdit(undefined);
  replyTo = id;
  byId('replying').hidden = !id;
  byId('replying-to').textContent = author;
  byId('ping').checked = true;
  if (id) line.focus();
}

/** Puts a message's text in the input. Without an id, drops the edit in progress. @param {string | undefined} id */
export function setEdit(id) {
  const message = view.messages.find((message) => message.id === id);
  if (message || editing) setLine(withNames(message?.content ?? ''));
  editing = message?.id;
  byId('editing').hidden = !message;
  if (!message) return;
  setReply(undefined);
  line.focus();
}

/** Turns each `@Name` into a mention, as Discord's client does. @param {string} text */
function withMentions(text) {
  const users = Object.entries(view.users);
  return text.replace(/(?<!\w)@(\w+)/g, (typed, name) => {
    const user = users.find(([, known]) => known.toLowerCase() === name.toLowerCase());
    return user ? `<@${user[0]}>` : typed;
  });
}

/** The reverse of `withMentions`. @param {string} text */
function withNames(text) {
  return text.replace(/<@(\d+)>/g, (mention, id) => (/^\w+$/.test(view.users[id] ?? '') ? `@${view.users[id]}` : mention));
}

/** Opens a command's form, or runs it if it has no options. @param {string} name */
async function pick(name) {
  const command = commands.find((command) => command.name === name);
  setLine('');
  if (command?.open && command.options.length > 0) showCommandForm(command, view, run);
  else showError(await run(`/${name}`, {}));
}

/** Runs a command that is mentioned in a message, or opens its form if it needs an option. @param {string} name */
export async function runMentioned(name) {
  const options = commands.find((command) => command.name === name)?.options ?? [];
  if (options.some((option) => option.required)) await pick(name);
  else showError(await run(`/${name}`, {}));
}

/** @param {string} text @param {import('./server.js').Json} options */
async function run(text, options) {
  followNext();
  const { error, modal } = await act({ do: 'command', line: text, options });
  if (modal) showModal(modal);
  return error;
}

/** @param {string} typed */
async function say(typed) {
  const text = withMentions(typed);
  followNext();
  const { error } = await act(
    editing ? { do: 'edit', message: editing, text } : { do: 'say', text, reply_to: replyTo, ping: byId('ping').checked },
  );
  if (error) return error;
  setReply(undefined);
  setEdit(undefined);
}

/** @param {string} text */
function setLine(text) {
  if (line.value !== text) line.value = text;
  showError(undefined);
  closeCommandForm();
  offer(editing ? [] : matching(commands, text), 0);
}

/** @param {Command[]} found @param {number} index */
function offer(found, index) {
  [offered, highlighted] = [found, index];
  morph(picker, found.map(({ name, description, options, open }, n) =>
    el('div', { id: `command-${n}`, role: 'option', 'data-command': name, 'aria-selected': String(n === index) },
      el('strong', {}, `/${name}`),
      options.map((option) => el('span.chip', {}, option.name)),
      !open && el('span.tag', {}, 'Admins'),
      el('span.hint', {}, description),
    )));
  picker.hidden = found.length === 0;
  picker.children[index]?.scrollIntoView({ block: 'nearest' });
  line.ariaExpanded = String(!picker.hidden);
  line.setAttribute('aria-activedescendant', picker.hidden ? '' : `command-${index}`);
}

function cancel() {
  offer([], 0);
  closeCommandForm();
  setReply(undefined);
  setEdit(undefined);
  showError(undefined);
}

async function send() {
  const text = line.value.trim();
  const command = offered[highlighted];
  const isComplete = command && text === `/${command.name}` && !command.options.some((option) => option.required);
  if (command && !isComplete) return pick(command.name);
  if (!text) return;
  setLine('');
  const error = await (text.startsWith('/') && !editing ? run(text, {}) : say(text));
  // Refused text is put back in the input, so that it can be corrected.
  if (error && !line.value) line.value = text;
  showError(error);
}

/** @param {KeyboardEvent} event */
function steer(event) {
  const step = { ArrowDown: 1, ArrowUp: offered.length - 1 }[event.key];
  const completes = event.key === 'Tab' && !event.shiftKey;
  if (offered.length === 0 || (step === undefined && !completes)) return;
  event.preventDefault();
  if (step === undefined) pick(offered[highlighted].name);
  else offer(offered, (highlighted + step) % offered.length);
}

export function startComposer() {
  byId('chat').addEventListener('submit', (/** @type {Event} */ event) => {
    event.preventDefault();
    send();
  });
  line.addEventListener('input', () => setLine(line.value));
  line.addEventListener('keydown', steer);
  document.addEventListener('keydown', (event) => event.key === 'Escape' && cancel());
  onClick(picker, '[data-command]', (option) => pick(option.dataset.command ?? ''));
  byId('cancel-reply').onclick = () => setReply(undefined);
  byId('cancel-edit').onclick = () => setEdit(undefined);
  byId('language').onchange = async () => {
    const { error } = await act({ do: 'set_locale', locale: byId('language').value });
    setLine(line.value);
    showError(error);
  };
  byId('slash').onclick = () => {
    setLine(picker.hidden ? '/' : '');
    line.focus();
  };
}
