// Opens web boards from the playground, as a player would, and plays on them.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { NO_DOUBLE_TAPS, openPlayground, parbot } from "../playground.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
const SETTINGS = `tiles = false\n${NO_DOUBLE_TAPS}limits.practice_boards_per_minute = 1000\n`;

export const cli = (...args) => {
  try {
    return JSON.parse(execFileSync(parbot, [...args, "--json"]));
  } catch (error) {
    // `check` exits with 1 if the moves do not solve the position.
    return JSON.parse(error.stdout);
  }
};

/** A list in canonical text, one move at a time. */
export const eachMove = (list) =>
  [...list.matchAll(/(N\d+|N?[A-J][+-]?)(\d*)/g)].flatMap(([, move, times]) => Array(Number(times || 1)).fill(move));

export async function openClub(t) {
  const discord = await openPlayground(t, { width: 900, height: 900 }, { settings: SETTINGS });
  const { page, latest, answered } = discord;
  const club = {
    discord,
    run: (line) => answered(() => discord.send(line)),
    tap: (name) => answered(() => latest.getByRole("button", { name, exact: true }).click()),
    link: () => latest.locator("a[href*='/board#']").getAttribute("href"),
    async restartBot() {
      discord.server.kill("SIGUSR1");
      await once(discord.server.stdout, "data");
    },
    async playAs(name) {
      await page.click(`[data-player=${name}]`);
      await page.waitForSelector("body[data-ready]");
    },
    /** A browser of its own, which records what it asks for and every error. */
    async visit(link, device = PHONE) {
      const context = await page.context().browser().newContext(device);
      const board = await context.newPage();
      const [requests, errors] = [[], []];
      board.on("request", (request) => requests.push(request.url()));
      board.on("pageerror", (error) => errors.push(error));
      board.on("console", (message) => /Content Security|Trusted/.test(message.text()) && errors.push(message.text()));
      await board.goto(link);
      await ready(board);
      return { board, context, requests, errors };
    },
    async open(line, device) {
      await club.run(line);
      return club.visit(await club.link(), device);
    },
  };
  return club;
}

export const ready = (board) => board.waitForSelector("#page:not([data-state=loading])");

/** What the bot says of the page's board, asked from outside the page. */
export async function dataOf(board) {
  const { origin, hash } = new URL(board.url());
  return (await fetch(`${origin}/api/board`, { headers: { authorization: `Bearer ${hash.slice(1)}` } })).json();
}

export const parMoves = async (board) => eachMove(cli("solve", (await dataOf(board)).scramble).moves);

/** Par's moves after a detour that changes nothing. */
export async function longerMoves(board) {
  const isReels = (await dataOf(board)).scramble.includes("base");
  return [...(isReels ? ["A+", "B+", "A-", "B-"] : ["N1", "N2", "N1", "N2"]), ...(await parMoves(board))];
}

/** Waits for what follows a frame after a move: its bends, its chip and its announcement. */
export const drawn = (board) => board.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

export async function tapMoves(board, moves) {
  for (const move of moves) await board.tap(`[data-move="${move}"]`);
  await drawn(board);
}

export async function chips(board) {
  await drawn(board);
  return (await board.locator("#chips button:not(.undone)").allTextContents()).slice(1);
}

/** Waits until nothing on the page moves, but for what repeats for ever. */
export const atRest = (board) =>
  board.evaluate(() => Promise.allSettled(
    document.getAnimations().filter((it) => it.effect.getTiming().iterations !== Infinity).map((it) => it.finished),
  ));

/** Taps a button of the sheet once it has risen, since it ignores a tap that comes too soon. */
export async function tapInSheet(board, name) {
  const button = board.getByRole("dialog").getByRole("button", { name, exact: true });
  await button.waitFor();
  await button.evaluate((it) => it.click());
}
