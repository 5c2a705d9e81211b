// The post on a phone, the day's thread, and a playground that is kept between runs.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { NO_DOUBLE_TAPS, openPlayground, parbot } from "./playground.js";

const PHONE = { width: 360, height: 640 };
const LIMIT = { timeout: 300_000 };
const WEEK = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
/** Seven reels make a taller picture than ten, and five holes the longest text. */
const TALLEST_POSTS = WEEK.map((day) => `
nudge_ladder.reels.${day} = { size = 7, base = 10, par = [7, 11], depth = "deep", nudges = [2, 3] }
nudge_ladder.dots.${day} = { size = 5, par = [8, 10], depth = "deep" }
`).join("");

const newestPost = (page) => page.locator("article:has([data-custom-id='1:how']):not([data-private])").last();

async function solveBoth({ page, answered, send }) {
  const codes = await newestPost(page).locator("code").allTextContents();
  for (const [position, puzzle] of [[codes.at(-2), "reels"], [codes.at(-1), "dots"]]) {
    const { moves } = JSON.parse(execFileSync(parbot, ["solve", position, "--json"]));
    await answered(() => send(`/submit moves:${moves} puzzle:${puzzle}`));
  }
}

test("today's title, picture and buttons are on one screen of a small phone, in every language", LIMIT, async (t) => {
  const { page, answered, send, click, errors } = await openPlayground(t, PHONE, { settings: NO_DOUBLE_TAPS + TALLEST_POSTS });
  for (const [language, play] of [["de", "spielen"], ["es", "Jugar"], ["ja", "プレイ"], ["pt-BR", "Jogar"], ["en", "Play Reels"]]) {
    await answered(() => page.selectOption("#language", { index: 0 }));
    await answered(() => send(`/setup language:${language}`));
    await answered(() => click("Dismiss"));
    await page.click("#next-minutes");
    await newestPost(page).getByRole("button", { name: play }).first().waitFor();
    // The counts of solvers add a line for each puzzle, and a time is longest in the reader's own language.
    await newestPost(page).getByText("👥").nth(1).waitFor();
    const option = page.locator(`#language option[value^='${language}']`);
    await answered(async () => page.selectOption("#language", await option.getAttribute("value")));
    const spare = await newestPost(page).evaluate(async (post) => {
      await post.querySelector(".embed img").decode();
      const [today, lastRow] = [".embed", ".row"].map((part) => [...post.querySelectorAll(part)].at(-1).getBoundingClientRect());
      return document.querySelector("#log").clientHeight - (lastRow.bottom - today.top);
    });
    t.diagnostic(`${language}: ${Math.round(spare)} px to spare`);
    assert.ok(spare >= 0, `${language} is ${-spare} px too tall`);
  }
  assert.deepEqual(errors, []);
});

test("a card, a thread that only its members see, and skipped time all outlast a restart with --data", LIMIT, async (t) => {
  const data = mkdtempSync(join(tmpdir(), "parbot-data-"));
  process.on("exit", () => rmSync(data, { recursive: true }));
  const open = () => openPlayground(t, { width: 1280, height: 900 }, { settings: NO_DOUBLE_TAPS, args: ["--data", data] });
  const first = await open();
  await first.page.click("#next-day");
  await first.page.getByText("Parbot #26").waitFor();
  await solveBoth(first);
  for (const label of ["Share", "Discuss"]) await first.answered(() => first.click(label));
  await first.page.locator("article:not([data-private])").getByText("Think-a-Dot par", { exact: false }).last().waitFor();
  first.server.kill();
  await once(first.server, "exit");

  const { page, latest, answered, send, errors } = await open();
  assert.match(await newestPost(page).textContent(), /Parbot #26/);
  await newestPost(page).locator(".embed img").evaluate((picture) => picture.decode());
  assert.equal(await page.locator("[data-custom-id^='1:card:']").count(), 1);
  await answered(() => send("/play"));
  assert.match(await latest.textContent(), /Solved at par/);
  const thread = page.locator("#places").getByRole("button", { name: /Parbot #26/ });
  await thread.click();
  await page.click("#next-day");
  await page.getByText("Parbot #26 has closed").waitFor();
  await page.click("[data-player=Newt]");
  await thread.waitFor({ state: "detached" });
  assert.equal(await page.getByText("Parbot #26 has closed").count(), 0);
  assert.deepEqual(errors, []);
});
