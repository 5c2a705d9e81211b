// The calls to the bot.

/**
 * @typedef {object} BoardData
 * @property {string} id
 * @property {string} title
 * @property {string | null} clue
 * @property {string} scramble
 * @property {number} par
 * @property {number | null} best
 * @property {number} hints
 * @property {string} moves
 * @property {string | null} notice
 * @property {{elapsed_ms: number, left_ms: number | null} | null} clock
 * @property {{verdict: string, points: number | null, lines: string[]} | null} result
 * @property {{own: string | null, par: string, idea: string} | null} review
 * @property {string | null} next
 */
/** @typedef {{status: number, data: any}} Answer A status of 0 means that no answer came. */

export const DEAD = 401;
const PATIENCE_MS = 12_000;
const LONGEST_PAUSE_MS = 8_000;

/** A link that was pasted from a sentence may end in its punctuation. */
export const token = /^#([\w-]+\.[\w-]+)/.exec(location.hash)?.[1] ?? '';

/** @param {string} path @param {object} [body] @returns {Promise<Answer>} */
export async function call(path, body) {
  try {
    const response = await fetch(path, {
      method: body ? 'POST' : 'GET',
      headers: path.startsWith('/api/') ? { authorization: `Bearer ${token}`, 'content-type': 'application/json' } : {},
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return { status: response.status, data: await response.json() };
  } catch {
    // This includes the error page of a proxy whose bot is down.
    return { status: 0, data: null };
  }
}

/** Asks until there is an answer that asking again would not change.
 * @param {() => Promise<Answer>} ask @param {() => void} onTrouble */
export async function untilAnswered(ask, onTrouble) {
  for (let pause = 500; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    const answer = await ask();
    if (answer.status !== 0 && answer.status !== 429 && answer.status < 500) return answer;
    onTrouble();
    await new Promise((resume) => {
      setTimeout(resume, pause);
      window.ononline = resume;
    });
  }
}
