// Plays a round and a duel in the playground, and reads what the sample history has left.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { NO_DOUBLE_TAPS, openPlayground, parbot } from "./playground.js";

async function open(t, viewport) {
  const playground = await openPlayground(t, viewport, { settings: NO_DOUBLE_TAPS });
  const { page, latest, click, send, answered } = playground;
  const tap = (name) => answered(() => click(name));
  return {
    ...playground,
    tap,
    run: (line) => answered(() => send(line)),
    shared: (text) => page.locator("article.message:not([data-private])").filter({ hasText: text }),
    /** Waits until the element is what a finger on its middle would touch. */
    async inView(locator) {
      const isOnTop = (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      };
      await page.waitForFunction(isOnTop, await locator.elementHandle());
    },
    async playAs(name) {
      await page.click(`[data-player=${name}]`);
      await page.waitForSelector("body[data-ready]");
    },
    /** Types an optimal solution of the open board, after some `wasted` moves. */
    async solve(wasted = "") {
      const position = await latest.locator("small code").first().textContent();
      const { moves } = JSON.parse(execFileSync(parbot, ["solve", position, "--json"]));
      await tap("Type moves");
      await page.getByRole("textbox", { name: "Your moves" }).fill(wasted + moves);
      await tap("Submit");
    },
  };
}

test("two members on a phone play a round and then a duel", { timeout: 120_000 }, async (t) => {
  const { page, errors, tap, run, shared, inView, playAs, solve } = await open(t, { width: 360, height: 640 });
  await run("/round puzzle:reels level:monday boards:2");
  await shared("Otter started it").waitFor();
  await inView(shared("Otter started it").getByRole("button", { name: "Join" }));
  await tap("Join");
  await solve();
  await tap("Next board");
  await solve();
  await playAs("Newt");
  await tap("Join");
  await solve();
  await shared(/In: .*Newt/).getByText("(edited)").waitFor();
  await page.click("#next-minutes");
  assert.match(await shared("Round · result").textContent(), /1 Otter · 200 · .*\s+2 Newt · 100 · /);

  await run("/duel opponent:Heron puzzle:reels level:monday");
  await inView(shared("challenges you").getByRole("button", { name: "Accept" }));
  await playAs("Heron");
  await shared("@Heron, Newt challenges you").and(page.locator("[data-pinged]")).waitFor();
  await tap("Accept");
  await tap("Play");
  await solve("NA+ NA- ");
  await tap("Done");
  await playAs("Newt");
  await shared("Heron has accepted").and(page.locator("[data-pinged]")).waitFor();
  await tap("Play");
  await solve();
  assert.match(await shared("Newt wins").textContent(), /Rating 1500 → \d+/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.deepEqual(errors, []);
});

test("the sample history has ratings, divisions, champions, a round and a doubtful solve", { timeout: 120_000 }, async (t) => {
  const { page, errors, latest, run, shared } = await open(t, { width: 1280, height: 900 });
  await run("/leaderboard period:rating");
  assert.match(await latest.textContent(), /5 players/);
  await run("/leaderboard period:division");
  assert.match(await latest.textContent(), /Division \d|Newcomers/);
  await run("/leaderboard period:champions");
  assert.match(await latest.textContent(), /🏆 [1-9]/);
  await run("/admin status");
  assert.match(await latest.textContent(), /Otter inspect.*Faster than a person.*Vole \(sample\)/s);

  const champion = await page.locator("#holders bdi").first().textContent();
  await run(`/admin exclude player:${champion}`);
  await page.locator("#holders").getByText(champion).waitFor({ state: "detached" });
  await page.locator("#holders bdi").first().waitFor();

  await page.getByRole("button", { name: "general" }).click();
  await shared("Round · result").waitFor();
  assert.equal(await shared(/(wins|a draw)\..*Rating/s).count(), 2);
  assert.deepEqual(errors, []);
});
