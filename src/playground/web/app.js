// Starts the page and joins its parts.

import { runMentioned, setEdit, setReply, showComposer, showError, startComposer } from './composer.js';
import { byId, onClick } from './dom.js';
import { followNext, showLog, startLog } from './log.js';
import { act, sit, watch } from './server.js';
import { showSidebar, showStatus } from './sidebar.js';
import { setTimeLocale } from './time.js';

/** @type {import('./server.js').View} */
let view;
let inDms = false;

function show(next = view) {
  view = next;
  setTimeLocale(view.locale);
  byId('messages').lang = view.locale;
  document.body.toggleAttribute('data-in-dms', inDms);
  showSidebar(view, inDms);
  showComposer(view);
  showLog(view, inDms ? view.dms : view.messages, `${view.player} ${inDms || view.channel}`);
  document.body.toggleAttribute('data-ready', true);
}

/**
 * Until the new selection's view comes, what is on screen belongs to the old one and takes no clicks.
 * @param {'player' | 'channel'} key @param {string} id
 */
function move(key, id) {
  document.body.removeAttribute('data-ready');
  sit(key, id);
}

/** @param {HTMLElement} button */
async function skipTime(button) {
  const buttons = document.querySelectorAll('.time button');
  for (const each of buttons) each.ariaDisabled = 'true';
  followNext();
  const { error } = await act({ do: button.id.replace('-', '_') });
  for (const each of buttons) each.ariaDisabled = null;
  showError(error);
}

/** Direct messages have no composer, so a command that they mention runs in the channel. @param {string} name */
function runInChannel(name) {
  inDms = false;
  show();
  runMentioned(name);
}

onClick(document.body, '.time button', skipTime);
onClick(byId('players'), '[data-player]', (button) => move('player', button.getAttribute('value') ?? ''));
onClick(byId('places'), 'button', ({ dataset: { channel } }) => {
  inDms = !channel;
  if (channel && channel !== view.channel) move('channel', channel);
  else show();
});
startComposer();
startLog({ reply: setReply, edit: setEdit, command: runInChannel });
watch({ show, lost: () => showStatus('Reconnecting…', false) });
