// The frame around the messages: channels, players, the clock and the bot's status.

import { avatar, byId, el, morph } from './dom.js';
import { formatTime } from './time.js';

/** @type {Map<string, number>} How many direct messages each player has seen. */
const dmsSeen = new Map();

/** @param {string} text @param {boolean} online */
export function showStatus(text, online) {
  const status = byId('status');
  if (status.textContent !== text) status.textContent = text;
  status.toggleAttribute('data-online', online);
}

/** @param {import('./server.js').View} view @param {boolean} inDms */
export function showSidebar(view, inDms) {
  showStatus(view.online ? 'Bot online' : 'Bot offline', view.online);
  byId('guild').textContent = view.guild;
  for (const id of ['notice', 'topic']) byId(id).textContent = view.notice;
  byId('place').textContent = inDms ? 'Direct messages' : `# ${view.channels[view.channel]}`;
  byId('empty').textContent = inDms ? 'No direct messages yet.' : 'Nothing here yet. Type / to see the commands.';

  byId('clock').dateTime = new Date(view.now).toISOString();
  morph(byId('clock'), [el('strong', {}, formatTime(view.now, 't')), el('span', {}, formatTime(view.now, 'shortDay'))]);

  if (inDms) dmsSeen.set(view.player, view.dms.length);
  const unread = view.dms.length - (dmsSeen.get(view.player) ?? 0);
  // A phone's header has room for one thread, so only the newest is listed, and the one that is open.
  const threads = view.threads.filter((id) => id === view.threads.at(-1) || id === view.channel);
  const ids = [...Object.keys(view.channels).filter((id) => !view.threads.includes(id)), ...threads];
  const channels = ids.map((id) => choice({ 'data-channel': id }, !inDms && id === view.channel,
    sign(threads.includes(id) ? '🧵' : '#'), el('bdi', {}, view.channels[id])));
  const badge = unread > 0 && el('span.badge', { title: 'Unread' }, String(unread));
  const dms = choice({ 'data-dms': '' }, inDms, sign('@'), el('bdi', {}, 'Direct messages'), badge);
  morph(byId('places'), [...channels, dms]);

  morph(byId('players'), view.players.map(({ id, name, admin }) => {
    const parts = [avatar(name), el('bdi', {}, name), admin && el('span.tag', {}, 'Admin')];
    const holds = view.listed_role?.holders.includes(id) && el('span.crown', { title: view.listed_role.name }, '🏆');
    return choice({ 'data-player': name, title: name, value: id }, id === view.player, ...parts, holds);
  }));
  showHolders(view);
}

/** A phone has no room for the list, so there it is a line above the messages. @param {import('./server.js').View} view */
function showHolders({ listed_role: role, users }) {
  const names = role?.holders.map((id) => users[id]) ?? [];
  byId('role').hidden = !role;
  byId('role-name').textContent = `${role?.name} role`;
  const rows = names.map((name) => el('p', {}, avatar(name), el('bdi', {}, name)));
  morph(byId('holders'), rows.length > 0 ? rows : [el('p', {}, 'Nobody')]);
  byId('role-line').textContent = role ? `🏆 ${role.name} role: ${names.join(', ') || 'nobody'}` : '';
}

/** @param {string} text */
const sign = (text) => el('span.sign', { 'aria-hidden': 'true' }, text);

/** @param {Record<string, string>} attributes @param {boolean} chosen @param {...import('./dom.js').Child} children */
function choice(attributes, chosen, ...children) {
  return el('button.choice', { type: 'button', 'aria-pressed': String(chosen), ...attributes }, children);
}
