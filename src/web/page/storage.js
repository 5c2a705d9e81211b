// Keeps a board's moves in this browser, so that they survive a reload. The link's token is never stored.

/** @typedef {{moves: string[], at: number, unsent: string[] | null}} Saved `unsent` is a solve that the bot lacks. */

const BOARD = 'board:';
/** No contest stays open longer. */
const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

/** A browser may have its storage turned off or full, and play must go on without it.
 * @template T @param {() => T} use @returns {T | undefined} */
function ifPossible(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string} key */
const read = (key) => ifPossible(() => JSON.parse(localStorage.getItem(key) ?? 'null'));

/** Also forgets the boards that are too old to matter. @param {string} id @returns {Saved | undefined} */
export function load(id) {
  for (const key of ifPossible(() => Object.keys(localStorage)) ?? []) {
    if (key.startsWith(BOARD) && !(Date.now() - read(key)?.time < KEPT_MS)) localStorage.removeItem(key);
  }
  return read(BOARD + id) ?? undefined;
}

/** @param {string} id @param {Saved} saved */
export function save(id, saved) {
  ifPossible(() => localStorage.setItem(BOARD + id, JSON.stringify({ ...saved, time: Date.now() })));
}

/** @param {string} puzzle */
export const hasPlayed = (puzzle) => read(`played:${puzzle}`) === true;

/** @param {string} puzzle */
export function notePlayed(puzzle) {
  ifPossible(() => localStorage.setItem(`played:${puzzle}`, 'true'));
}
