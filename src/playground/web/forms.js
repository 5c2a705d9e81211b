// The two kinds of form: a modal from the bot, and the options of a slash command.

import { OPTION } from './commands.js';
import { byId, el, onClick } from './dom.js';
import { act } from './server.js';

/** @typedef {import('./server.js').Json} Json @typedef {import('./server.js').View} View */

/** Turns off the browser's typing aids, because this text is not prose. */
const VERBATIM = { autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' };
/** A text area grows to show this many lines of its prefilled text. */
const MOST_ROWS = 8;

/** @param {string} label @param {Element} control @param {string} [hint] @param {Element | false} [extra] */
function field(label, control, hint, extra) {
  const optional = !control.hasAttribute('required') && el('span.optional', {}, 'optional');
  control.setAttribute('aria-label', label);
  const caption = [el('span.name', {}, label, optional), hint && el('span.hint', {}, hint)];
  return el('div.field', {}, el('label', {}, caption, control), extra);
}

/** Counts the fields that are below the visible part of their list, and scrolls on to them. @param {Element} list */
function moreButton(list) {
  const button = el('button.quiet.more', { type: 'button', hidden: true });
  const below = () =>
    [...list.children].filter((it) => it.getBoundingClientRect().bottom > list.getBoundingClientRect().bottom + 1);
  const count = () => Object.assign(button, { textContent: `${below().length} more ↓`, hidden: below().length === 0 });
  list.addEventListener('scroll', count);
  new ResizeObserver(count).observe(list);
  button.onclick = () => list.scrollBy(0, below()[0].getBoundingClientRect().top - list.getBoundingClientRect().top);
  return button;
}

/**
 * Fills a form and shows its errors. It closes once `send` succeeds.
 * @param {HTMLFormElement} form
 * @param {{title: Element, fields: Element[], verb: string,
 *   send: () => Promise<string | undefined>, close: () => void}} parts
 */
function fill(form, { title, fields, verb, send, close }) {
  const failure = el('p.failure', { role: 'alert', hidden: true });
  const [cancel, submit] = [el('button.button', { type: 'button' }, 'Cancel'), el('button.button.primary', {}, verb)];
  const list = el('div.fields', {}, fields);
  form.replaceChildren(title, list, failure, el('div.actions', {}, moreButton(list), cancel, submit));
  cancel.onclick = close;
  form.onsubmit = async (event) => {
    event.preventDefault();
    submit.disabled = true;
    const error = await send();
    submit.disabled = false;
    Object.assign(failure, { textContent: error ?? '', hidden: !error });
    if (!error) close();
  };
}

/** @param {Json} modal */
export function showModal(modal) {
  const [dialog, form] = [byId('modal'), el('form')];
  /** @type {HTMLInputElement[]} */
  const controls = modal.inputs.map((/** @type {Json} */ input) => {
    const { custom_id: name, placeholder, required, min_length: minlength, max_length: maxlength } = input;
    const rows = input.paragraph && Math.min(input.value.split('\n').length, MOST_ROWS);
    const attributes = { name, placeholder, required, minlength, maxlength, rows, ...VERBATIM };
    return Object.assign(el(input.paragraph ? 'textarea' : 'input', attributes), { value: input.value });
  });
  fill(form, {
    title: el('h2', { id: 'modal-title' }, modal.title),
    fields: controls.map((control, n) => field(modal.inputs[n].label, control)),
    verb: 'Submit',
    send: async () => (await act({ do: 'submit', values: controls.map((control) => control.value) })).error,
    close: () => dialog.close(),
  });
  dialog.replaceChildren(form);
  dialog.showModal();
  controls.find((control) => control.required)?.focus();
}

/** The values and names to choose from, if the option has a closed set. @param {Json} option @param {View} view */
function choicesOf(option, view) {
  if (option.choices?.length) return option.choices.map((/** @type {Json} */ it) => [it.value, it.name]);
  if (option.type === OPTION.boolean) return [['true', 'True'], ['false', 'False']];
  const names = { [OPTION.user]: view.users, [OPTION.role]: view.roles, [OPTION.channel]: view.channels }[option.type];
  return names && Object.entries(names);
}

/** @param {Json} option @param {View} view */
function controlFor(option, view) {
  const attributes = { name: option.name, required: option.required === true };
  const choices = choicesOf(option, view);
  if (choices) {
    const entries = [['', 'Choose…'], ...choices].map(([value, name]) => el('option', { value }, name));
    return el('select', attributes, entries);
  }
  const inputmode = [OPTION.integer, OPTION.number].includes(option.type) && 'decimal';
  return el('input', { ...attributes, ...VERBATIM, inputmode, maxlength: option.max_length });
}

/**
 * The bot's suggestions for an input, asked for as it is typed in.
 * @param {HTMLInputElement} input @param {string} line
 */
function suggestionsFor(input, line) {
  const list = el('div.suggestions', { role: 'group', 'aria-label': `Suggestions for ${input.name}` });
  const ask = async () => {
    const typed = input.value;
    const options = { ...valuesOf(/** @type {HTMLFormElement} */ (input.form)), [input.name]: typed };
    const { choices = [] } = await act({ do: 'command', line, options, focused: input.name });
    // A slow answer must not replace the one to what was typed since.
    if (typed !== input.value) return;
    list.replaceChildren(...choices.map(({ name, value }) => el('button.button', { type: 'button', value }, name)));
  };
  input.addEventListener('input', ask);
  input.addEventListener('focus', ask, { once: true });
  onClick(list, 'button', (button) => {
    input.value = button.getAttribute('value') ?? '';
    list.replaceChildren();
    input.focus();
  });
  return list;
}

/** @param {HTMLFormElement} form */
function valuesOf(form) {
  return Object.fromEntries([...new FormData(form)].filter(([, value]) => value !== ''));
}

/**
 * @param {import('./commands.js').Command} command @param {View} view
 * @param {(line: string, options: Json) => Promise<string | undefined>} run Returns an error, if there is one.
 */
export function showCommandForm({ name, description, options }, view, run) {
  const form = byId('command-form');
  const fields = options.map((option) => {
    const control = controlFor(option, view);
    const suggestions = option.autocomplete === true && suggestionsFor(control, name);
    return field(option.name, control, option.description, suggestions);
  });
  const title = el('h2', {}, `/${name}`, el('span.hint', {}, description));
  fill(form, { title, fields, verb: 'Run', send: () => run(name, valuesOf(form)), close: closeCommandForm });
  Object.assign(form, { hidden: false, ariaLabel: `Options for /${name}` });
  form.elements[0].focus();
}

export function closeCommandForm() {
  const form = byId('command-form');
  if (form.contains(document.activeElement)) byId('line').focus();
  form.hidden = true;
}
