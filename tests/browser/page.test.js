// The page's layout, scrolling and forms. Most tests stage their own messages, and so outlast the bot's wording.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openPlayground } from "./playground.js";

const PHONE = { width: 360, height: 640 };
const SMALL_PHONE = { width: 320, height: 568 };
const LIMIT = { timeout: 120_000 };
const BOT = { id: "1", username: "Parbot", bot: true };
const MEMBER = { id: "2", username: "Wren" };
const STAND_IN_TOKEN = "playground.stand-in.not-a-secret";

/** Adds `stage`, which shows the given messages in place of the channel's and waits until they are drawn. */
async function openStage(t, viewport) {
  let socket, view;
  const prepare = (page) =>
    page.routeWebSocket(/page\/live/, (route) => {
      socket = route;
      route.connectToServer().onMessage((text) => {
        if (view) return;
        view = JSON.parse(text);
        route.send(text);
      });
    });
  const opened = await openPlayground(t, viewport, { prepare });
  async function stage(...messages) {
    view.guild = `Stage ${++view.serial}`;
    const blank = { author: BOT, flags: 0, embeds: [], attachments: [], components: [], mentions: [] };
    const sent = { channel_id: view.channel, timestamp: new Date(view.now).toISOString() };
    socket.send(JSON.stringify({ ...view, messages: messages.map((it) => ({ ...blank, ...sent, ...it })) }));
    await opened.page.locator("#guild", { hasText: view.guild }).waitFor({ state: "attached" });
  }
  return { ...opened, stage, application: view.commands[0].application_id };
}

/** Uploads a purple square, as the bot uploads its tiles. */
async function uploadTile(page, application) {
  const image = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 128, height: 128 });
    Object.assign(canvas.getContext("2d"), { fillStyle: "purple" }).fillRect(4, 4, 120, 120);
    return canvas.toDataURL();
  });
  const headers = { authorization: `Bot ${STAND_IN_TOKEN}`, "user-agent": "DiscordBot (test, 1)" };
  const url = new URL(`/api/v10/applications/${application}/emojis`, page.url()).href;
  return (await page.request.post(url, { headers, data: { name: "square", image } })).json();
}

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const chat = (id) => ({ id: String(id), author: MEMBER, content: `Message ${id}` });
const boxes = (locator) => locator.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
const box = async (locator) => (await boxes(locator)).at(-1);

function board({ rows = 2, lines = 2, tiles = [], emoji } = {}) {
  const button = (label) => ({ type: 2, style: 2, label, custom_id: label, emoji });
  const content = [...tiles.map((line) => `### ${line}`), ...times(lines, (n) => `Line ${n}`)].join("\n");
  return {
    id: "500",
    flags: 64,
    interaction_metadata: { name: "play", user: MEMBER },
    content,
    components: times(rows, (row) => ({ type: 1, components: times(5, (n) => button(`${row}${n}`)) })),
  };
}

async function assertInSight(page, locator) {
  const [log, part] = [await box(page.locator("#log")), await box(locator)];
  assert.ok(part.top >= log.top - 1 && part.bottom <= log.bottom + 1, JSON.stringify({ log, part }));
}

test("a phone shows the whole of a large board, with its tiles in a grid", LIMIT, async (t) => {
  const { page, errors, latest, stage, application } = await openStage(t, PHONE);
  const emoji = await uploadTile(page, application);
  const tile = `<:square:${emoji.id}>`;
  const tiles = [tile.repeat(11), "🟡7️⃣↙️".repeat(3) + "🇦🔵", `${tile}🔵`.repeat(5) + tile, tile.repeat(11)];
  await stage(...times(20, chat), board({ rows: 6, lines: 6, tiles, emoji }));
  await assertInSight(page, latest);
  await latest.getByAltText(":square:").first().evaluate((image) => image.decode());

  const grid = await boxes(latest.locator("h5 .emoji"));
  const expected = times(44, (n) => [22 * (n % 11), 24 * Math.floor(n / 11), 22, 22]);
  assert.deepEqual(grid.map((it) => [it.x - grid[0].x, it.y - grid[0].y, it.width, it.height]), expected);
  assert.deepEqual((await boxes(latest.locator(".row"))).map((row) => row.height), times(6, () => 32));
  assert.equal(await latest.locator(".row img.emoji").count(), 30);
  assert.ok((await box(latest.locator(".body"))).width >= 270);
  assert.ok((await box(page.locator(".composer"))).height <= 52);
  assert.deepEqual(errors, []);
});

test("a heading enlarges emoji in a message's content, and not in an embed", LIMIT, async (t) => {
  const { page, stage } = await openStage(t, { width: 1280, height: 900 });
  const text = "# 🔵\n## 🔵\n### 🔵";
  await stage({ id: "1", content: text, embeds: [{ description: text }] });
  const widths = (await boxes(page.locator(".text .emoji"))).map((it) => it.width);
  assert.deepEqual(widths, [33, 27.5, 22, 18, 18, 18]);
});

test("the header of a small phone is one row in which nothing overlaps", LIMIT, async (t) => {
  const { page } = await openPlayground(t, SMALL_PHONE);
  assert.ok((await box(page.locator("#log"))).top <= 44);
  const parts = (await boxes(page.locator(".sidebar button, #clock"))).sort((a, b) => a.left - b.left);
  parts.forEach((part, n) => assert.ok(part.right <= (parts[n + 1]?.left ?? SMALL_PHONE.width) + 0.5, `part ${n}`));
});

test("the log stays where it is being read, and follows chat only from its end", LIMIT, async (t) => {
  const { page, stage } = await openStage(t, PHONE);
  const messages = page.locator(".message");
  await stage(...times(30, chat));
  await page.locator("#log").evaluate((log) => (log.scrollTop = log.scrollHeight - log.clientHeight - 20));
  const read = page.getByText("Message 25");
  const before = await box(read);
  await stage(...times(30, chat));
  assert.deepEqual(await box(read), before);
  await stage(...times(31, chat).slice(3));
  assert.ok(Math.abs((await box(read)).top - before.top) < 1);

  await page.click("#unseen");
  await stage(...times(32, chat));
  await assertInSight(page, messages);
});

for (const [length, history] of [["long", times(20, chat)], ["short", []]]) {
  test(`in a ${length} log, neither chat nor an update moves a board's buttons`, LIMIT, async (t) => {
    const { page, latest, stage } = await openStage(t, PHONE);
    await stage(...history, board());
    const before = await box(latest.locator(".row"));
    for (const lines of [2, 8, 1]) {
      await stage(...history, board({ lines }), chat(501), chat(502));
      assert.ok(Math.abs((await box(latest.locator(".row"))).top - before.top) < 1, `${lines} lines`);
      await assertInSight(page, latest);
    }
  });
}

test("a private message comes into sight when it appears or changes", LIMIT, async (t) => {
  const { page, latest, stage } = await openStage(t, PHONE);
  await stage(...times(30, chat));
  for (const lines of [2, 9]) {
    await page.locator("#log").evaluate((log) => (log.scrollTop = 0));
    await stage(...times(30, chat), board({ lines }), ...times(15, (n) => chat(501 + n)));
    await assertInSight(page, latest);
  }
});

test("a command mention runs its command", LIMIT, async (t) => {
  const { latest, stage, click } = await openStage(t, PHONE);
  await stage({ id: "1", embeds: [{ description: "-# Tap </play:1>" }] });
  await click("/play");
  await latest.getByText("used /play").waitFor();
});

test("a modal shows its prefilled text, and starts in its required input", LIMIT, async (t) => {
  const { page } = await openPlayground(t, SMALL_PHONE);
  const value = times(6, (n) => `Line ${n}`).join("\n");
  const inputs = [
    { label: "Board", value, paragraph: true, required: false },
    { label: "Moves", value: "", paragraph: true, required: true },
  ];
  await page.evaluate(async (modal) => (await import("/web/forms.js")).showModal(modal), { title: "Moves", inputs });
  const prefilled = page.getByRole("textbox", { name: "Board" });
  assert.equal(await prefilled.inputValue(), value);
  assert.ok(await prefilled.evaluate((area) => area.scrollHeight <= area.clientHeight + 1));
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Moves");
});

test("the /setup form counts the options that are out of sight, and leads to them", LIMIT, async (t) => {
  const { page } = await openPlayground(t, SMALL_PHONE);
  await page.fill("#line", "/setup");
  await page.click("#picker [data-command=setup]");
  const more = page.getByRole("button", { name: /^\d+ more/ });
  await more.waitFor();
  while (await more.isVisible()) {
    const count = await more.textContent();
    await more.click();
    await page.locator(".more", { hasText: count }).waitFor({ state: "hidden" });
  }
  assert.ok((await box(page.locator(".field"))).bottom <= (await box(page.locator(".fields"))).bottom + 1);
});

test("a reply's draft is dropped at a change of player", LIMIT, async (t) => {
  const { page } = await openPlayground(t, PHONE);
  await page.locator("[data-reply]").last().click();
  await page.fill("#line", "||A+ B-||");
  await page.click("[data-player=Heron]");
  await page.waitForSelector("body[data-ready]");
  assert.equal(await page.inputValue("#line"), "");
  assert.ok(await page.isHidden("#replying"));
});

test("a player chooses their language, mentions the bot and edits their message", LIMIT, async (t) => {
  const { page, errors, answered, send, click } = await openPlayground(t, PHONE);
  await answered(() => page.selectOption("#language", { label: "Deutsch" }));
  assert.match(await page.locator(".day").last().textContent(), /(tag|Mittwoch), \d+\. /);
  await page.fill("#line", "/play");
  assert.match(await page.locator("#command-0").textContent(), /Das heutige Brett/);

  await answered(() => send("@Parbot hello"));
  const own = page.locator("article[data-author=Otter]").last();
  assert.equal(await own.locator(".mention").textContent(), "@Parbot");
  await click("Edit");
  assert.equal(await page.inputValue("#line"), "@Parbot hello");
  await answered(() => send("@Parbot goodbye"));
  assert.match(await own.textContent(), /\(edited\).*@Parbot goodbye/);
  assert.deepEqual(errors, []);
});
