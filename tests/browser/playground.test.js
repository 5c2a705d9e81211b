// Plays the game in the playground, from the post to the leaderboard.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { NO_DOUBLE_TAPS, openPlayground, parbot } from "./playground.js";

const QUICK = { settings: NO_DOUBLE_TAPS, args: [] };

async function solution(message, pattern) {
  const position = await message.locator("code").filter({ hasText: pattern }).first().textContent();
  return JSON.parse(execFileSync(parbot, ["solve", position, "--json"]));
}

test("a newcomer on a phone solves the daily by clicking and is on the leaderboard", { timeout: 120_000 }, async (t) => {
  const { page, errors, latest, click, answered, send } = await openPlayground(t, { width: 390, height: 844 }, QUICK);
  assert.match(await page.textContent("#notice"), /sample history/);
  await page.click("[data-player=Newt]");
  await page.waitForSelector("body[data-ready]");
  await click("Play Reels");

  const { moves, par } = await solution(latest, /base \d+ nudge$/);
  const labels = [...moves.matchAll(/(\w+[+-])(\d+)/g)].flatMap(([, label, count]) => Array(Number(count)).fill(label));
  let strokes = 0;
  for (const label of labels) {
    const isNudge = label.length === 3;
    await latest.getByText(`Strokes ${strokes}`, { exact: true }).waitFor();
    await answered(() => click(`${isNudge ? "Nudge" : "Press"} ${label.at(-1)}`));
    await answered(() => click(label));
    strokes += isNudge ? 2 : 1;
  }
  await latest.getByText(`${par} strokes, par ${par} · 100 points`).waitFor();

  await click("Leaderboard");
  await latest.getByText("▸").waitFor();
  assert.match(await latest.textContent(), /▸ *\d+ Newt · 100 · par/);
  await answered(() => send("/leaderboard period:all"));
  await latest.getByRole("heading", { name: "all time" }).waitFor();
  assert.match(await latest.textContent(), /Wren \(sample\) · \d{4}/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  assert.deepEqual(errors, []);
});

test("an admin replies, is reminded, starts a race and types a solution", { timeout: 120_000 }, async (t) => {
  const { page, errors, latest, click, send } = await openPlayground(t, { width: 1280, height: 900 }, QUICK);
  const post = page.locator("article.message").first();
  await post.hover();
  await post.locator("[data-reply]").click();
  await send(`||${(await solution(post, /base \d+ nudge$/)).moves}||`);
  await page.getByText(/Reels · \d+ strokes, par \d+ · 100 points/).waitFor();

  const dots = (await solution(post, /^[YB/]+ > /)).moves;
  await send(dots);
  await page.locator("article", { hasText: dots }).getByRole("button", { name: "Submit this" }).click();
  await latest.getByText(/Think-a-Dot · \d+ strokes, par \d+ · 100 points/).waitFor();
  assert.equal(await page.locator("[data-use-on]").count(), 0, "both solutions are deleted");

  await send("/remind enabled:true");
  await latest.getByText("Reminders are on").waitFor();
  await send("/setup mode:race");
  await latest.getByText("Parbot is set up").waitFor();
  await page.click("#next-day");
  await page.getByText("Race day.").waitFor();
  await click("Play Think-a-Dot");
  const { moves } = await solution(latest, /^[YB/]+ > /);
  await click("Type moves");
  await page.getByRole("textbox", { name: "Your moves" }).fill(moves);
  await click("Submit");
  await latest.getByText("Solved at par!").waitFor();

  await page.click("#next-day");
  await page.getByText("Race day.").nth(1).waitFor();
  for (let hour = 0; hour < 22; hour++) {
    const before = await page.textContent("#clock");
    await page.click("#next-hour");
    await page.waitForFunction((text) => document.querySelector("#clock").textContent !== text, before);
  }
  await page.click("[data-dms]");
  await page.getByText("you have not solved it yet").waitFor();
  assert.deepEqual(errors, []);
});
