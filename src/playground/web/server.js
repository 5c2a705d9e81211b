// The connection to the server: views arrive over a websocket, and actions are sent as HTTP requests.

/**
 * @typedef {Record<string, any>} Json An object in Discord's own format.
 * @typedef {Record<string, string>} Names Names by id.
 *
 * @typedef {object} View
 * @property {number} serial
 * @property {number} now The stand-in's clock, in milliseconds.
 * @property {boolean} online
 * @property {string} notice
 * @property {string} locale The player's.
 * @property {[string, string][]} languages The locales to choose from, each with its name.
 * @property {string} guild
 * @property {string} player
 * @property {string} channel
 * @property {{id: string, name: string, admin: boolean}[]} players
 * @property {{name: string, holders: string[]} | null} listed_role A role, and the ids of those who have it.
 * @property {Names} users
 * @property {Names} roles
 * @property {Names} channels
 * @property {string[]} threads
 * @property {Json[]} commands
 * @property {Json[]} messages
 * @property {Json[]} dms
 *
 * @typedef {{error?: string, modal?: Json, choices?: {name: string, value: string | number}[]}} Result
 */

const RETRY_MS = 1500;

/** The player and the channel. They live in the address, so that a reload keeps them. */
const selection = new URLSearchParams(location.hash.slice(1));
/** @type {WebSocket | undefined} */
let socket;
let serial = 0;
let listener = { show: (/** @type {View} */ _) => {}, lost: () => {} };

/** @param {typeof listener} next */
export function watch(next) {
  listener = next;
  connect();
}

/** @param {'player' | 'channel'} key @param {string} id */
export function sit(key, id) {
  selection.set(key, id);
  history.replaceState(null, '', `#${selection}`);
  connect();
}

function query() {
  return String(new URLSearchParams([...selection].filter(([, id]) => /^\d{1,19}$/.test(id))));
}

function connect() {
  socket?.close();
  const own = (socket = new WebSocket(`ws://${location.host}/page/live?${query()}`));
  // The server may have been restarted, in which case its serial numbers start again.
  own.onopen = () => (serial = 0);
  own.onmessage = (event) => own === socket && offer(JSON.parse(event.data));
  own.onclose = () => {
    if (own !== socket) return;
    listener.lost();
    setTimeout(() => own === socket && connect(), RETRY_MS);
  };
}

/** @param {View} view */
function offer(view) {
  if (view.serial < serial) return;
  serial = view.serial;
  listener.show(view);
}

/**
 * Does something as the chosen player. When it returns, the page shows what came of it.
 * @param {Json} action @returns {Promise<Result>}
 */
export async function act(action) {
  const asked = query();
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(action) };
  const reply = await fetch(`/page/act?${asked}`, request).then((response) => response.json()).catch(() => null);
  if (!reply) return { error: 'The playground cannot be reached. Is it still running?' };
  if (asked !== query()) return {};
  offer(reply.view);
  return reply;
}
