// Plays the playground in headless Chromium. Build first; PARBOT and CHROMIUM name other binaries.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const parbot = process.env.PARBOT ?? fileURLToPath(new URL("../../target/debug/parbot", import.meta.url));
const browserPath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find(existsSync);
const offline = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];

async function openPlayground(t, viewport) {
  const server = spawn(parbot, ["playground", "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => server.kill());
  const [greeting] = await once(server.stdout, "data");
  const browser = await chromium.launch({ executablePath: browserPath, args: offline });
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(/http\S+/.exec(greeting)[0]);
  await page.waitForSelector("body[data-ready]");
  return {
    page,
    errors,
    latest: page.locator("article[data-private]").last(),
    click: (name) => page.getByRole("button", { name, exact: true }).last().click(),
    async send(line) {
      await page.fill("#line", line);
      await page.press("#line", "Enter");
    },
  };
}

async function solution(message, pattern) {
  const position = await message.locator("code").filter({ hasText: pattern }).first().textContent();
  return JSON.parse(execFileSync(parbot, ["solve", position, "--json"]));
}

test("a newcomer on a phone solves the daily by clicking and is on the leaderboard", { timeout: 120_000 }, async (t) => {
  const { page, errors, latest, click, send } = await openPlayground(t, { width: 390, height: 844 });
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
    await click(`${isNudge ? "Nudge" : "Press"} ${label.at(-1)}`);
    await click(label);
    strokes += isNudge ? 2 : 1;
  }
  await latest.getByText(`${par} strokes, par ${par} · 100 points`).waitFor();

  await click("Leaderboard");
  await latest.getByText("◂ you").waitFor();
  assert.match(await latest.textContent(), /Newt · 100 pts/);
  await send("/leaderboard period:all");
  await latest.getByText("all time").waitFor();
  assert.match(await latest.textContent(), /Wren \(sample\) · \d{4} pts/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  assert.deepEqual(errors, []);
});

test("an admin replies, is reminded, starts a race and types a solution", { timeout: 120_000 }, async (t) => {
  const { page, errors, latest, click, send } = await openPlayground(t, { width: 1280, height: 900 });
  const post = page.locator("article.message").first();
  await post.hover();
  await post.locator("[data-reply]").click();
  await send(`||${(await solution(post, /base \d+ nudge$/)).moves}||`);
  await page.getByText(/Reels · \d+ strokes, par \d+ · 100 points/).waitFor();

  await send("/remind enabled:true");
  await latest.getByText("Reminders are on").waitFor();
  await send("/setup mode:race");
  await latest.getByText("Parbot is set up").waitFor();
  await page.click("#next-day");
  await page.getByText("Race day.").waitFor();
  await click("Play Think-a-Dot");
  const { moves } = await solution(latest, /^[YB/]+ > /);
  await click("Type moves");
  await page.locator("#modal textarea").fill(moves);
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
