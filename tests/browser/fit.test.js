// Every board fits a phone, and a double tap does no harm.
import assert from "node:assert/strict";
import { test } from "node:test";
import { NO_DOUBLE_TAPS, openPlayground } from "./playground.js";

const PHONES = [{ width: 360, height: 640 }, { width: 390, height: 720 }];
const LIMIT = { timeout: 300_000 };
const WEEK = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const [PUZZLES, RULES] = [["reels", "dots"], ["nudge", "classic"]];
const NO_TILES = "tiles = false\n";
const UNPACED = `${NO_DOUBLE_TAPS}limits.practice_boards_per_minute = 1000\n`;
/** The playground runs on today's date, so every day is given the largest boards. */
const LARGEST_DAILIES = WEEK.map((day) => `
nudge_ladder.reels.${day} = { size = 10, base = 10, par = [11, 15], depth = "deep", nudges = [2, 3] }
nudge_ladder.dots.${day} = { size = 5, par = [8, 10], depth = "deep" }
`).join("");

async function openPhone(t, viewport, settings) {
  const opened = await openPlayground(t, viewport, { settings });
  const { page, latest, answered } = opened;
  const button = (name) => latest.getByRole("button", { name, exact: true });
  const phone = {
    ...opened,
    button,
    run: (line) => answered(() => opened.send(line)),
    tap: (name) => answered(() => button(name).click()),
    firstMove: latest.locator("[data-custom-id*=':press:']").first(),
    /** New rules begin with the next daily. */
    async changeRules(rules) {
      await phone.run(`/setup rules:${rules}`);
      const posts = page.getByRole("button", { name: "How to play" });
      const before = await posts.count();
      await page.click("#next-day");
      await posts.nth(before).waitFor();
    },
    async playAs(name) {
      await page.click(`[data-player=${name}]`);
      await page.waitForSelector("body[data-ready]");
    },
  };
  // The tiles are uploaded in the background, and those of the classic reels come last.
  await phone.run("/practice rules:classic");
  while (!settings.includes(NO_TILES) && (await latest.locator("img.emoji").count()) === 0) await phone.tap("Reset");
  return phone;
}

/** Checks the board's words, tiles, strokes and buttons, without scrolling, and that no line of tiles wraps. */
async function assertFits({ latest }, what, strokes = /Strokes \d/) {
  assert.match(await latest.textContent(), strokes, what);
  const faults = await latest.evaluate((message) => {
    const box = (element) => element.getBoundingClientRect();
    const log = box(document.querySelector("#log"));
    const hidden = (it) => Math.max(log.top - it.top, it.bottom - log.bottom, it.right - log.right);
    const wraps = (line) => new Set([...line.querySelectorAll(".emoji")].map((it) => box(it).top)).size > 1;
    const [parts, lines] = [".body > .text, .row .button", ".text :is(h4, h5)"].map((it) => message.querySelectorAll(it));
    // The title is the text's first line, and may scroll away like the name above it.
    const belowTitle = box(message.querySelector(".text > strong")).bottom;
    const needed = [...parts].map(box).map(({ top, bottom, right }) => ({ top: Math.max(top, belowTitle), bottom, right }));
    return {
      hiddenPixels: Math.max(0, ...needed.map((it) => Math.floor(hidden(it)))),
      wrappedLines: [...lines].filter(wraps).length,
      hasTiles: lines.length >= 3,
    };
  });
  assert.deepEqual(faults, { hiddenPixels: 0, wrappedLines: 0, hasTiles: true }, `${what}: ${JSON.stringify(faults)}`);
}

/** Resizing the page is much quicker than playing every board a second time. */
async function assertFitsBothWithHelp(phone, what) {
  for (const label of [null, "Hint", "Show working"]) {
    if (label && !(await phone.button(label).isVisible())) continue;
    if (label) await phone.tap(label);
    for (const viewport of PHONES.toReversed()) {
      await phone.page.setViewportSize(viewport);
      await phone.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      await assertFits(phone, `${what}, at ${viewport.width} px, after ${label}`);
    }
  }
}

test("every board of both ladders fits both phones", LIMIT, async (t) => {
  const phone = await openPhone(t, PHONES[0], UNPACED);
  for (const puzzle of PUZZLES) {
    for (const rules of RULES) {
      for (const level of [...WEEK, "hardest"]) {
        const line = `/practice puzzle:${puzzle} level:${level} rules:${rules}`;
        await phone.tap("Dismiss");
        await phone.run(line);
        await assertFitsBothWithHelp(phone, line);
      }
    }
  }
  assert.deepEqual(phone.errors, []);
});

test("ten reels with their bends fit both phones with standard emoji, before and after a move", LIMIT, async (t) => {
  const phone = await openPhone(t, PHONES[0], NO_TILES + UNPACED);
  for (const level of ["saturday", "hardest"]) {
    await phone.tap("Dismiss");
    await phone.run(`/practice puzzle:reels level:${level}`);
    await assertFitsBothWithHelp(phone, level);
    await phone.answered(() => phone.firstMove.click());
    await assertFitsBothWithHelp(phone, `${level}, after a move`);
    assert.match(await phone.latest.textContent(), /Bends: A.*Changed: A/s);
  }
});

test("every lesson's board fits both phones with its task", LIMIT, async (t) => {
  const phone = await openPhone(t, PHONES[0], UNPACED);
  let boards = 0;
  for (const rules of RULES) {
    await phone.changeRules(rules);
    for (const puzzle of PUZZLES) {
      await phone.run(`/learn puzzle:${puzzle}`);
      await phone.answered(() => phone.latest.getByRole("button", { name: /^Next: / }).click());
      for (let number = 1; ; number += 1) {
        // A lesson's page has a picture, so on a busy machine it follows a deferral.
        const lessonPage = phone.latest.locator(".embed").getByText(`Lesson ${number}`).first();
        await lessonPage.waitFor();
        await phone.tap("Try it");
        await assertFitsBothWithHelp(phone, `${rules} ${puzzle} ${await phone.latest.locator(".text strong").first().textContent()}`);
        boards += 1;
        await phone.tap("Back");
        await lessonPage.waitFor();
        if (!(await phone.button("Skip").isVisible())) break;
        await phone.tap("Skip");
      }
    }
  }
  assert.equal(boards, 11 + 12);
});

for (const viewport of PHONES) {
  const size = `${viewport.width}×${viewport.height}`;

  test(`a newcomer's largest race board fits ${size}, and a move leaves its button in place`, LIMIT, async (t) => {
    for (const puzzle of PUZZLES) {
      const phone = await openPhone(t, viewport, UNPACED + LARGEST_DAILIES);
      await phone.run("/setup mode:race");
      await phone.page.click("#next-day");
      await phone.page.getByText("Race day.").waitFor();
      await phone.playAs("Newt");
      await phone.run(`/play puzzle:${puzzle}`);
      await phone.button("One-minute start").waitFor();
      await assertFits(phone, puzzle);

      const before = await phone.firstMove.boundingBox();
      await phone.answered(() => phone.firstMove.click());
      assert.deepEqual(await phone.firstMove.boundingBox(), before);
      await phone.tap("Hint");
      await phone.tap("Take the hint");
      await assertFits(phone, `${puzzle} with a hint`);
    }
  });
}

for (const [locale, strokes, labels] of [
  ["de", /Schläge \d/, ["Tipp", "Rechenweg"]],
  ["ja", /打数 \d/, ["ヒント", "計算を表示"]],
]) {
  test(`the largest boards fit the smaller phone in ${locale}`, LIMIT, async (t) => {
    const phone = await openPhone(t, PHONES[0], UNPACED);
    await phone.answered(() => phone.page.selectOption("#language", locale));
    for (const puzzle of PUZZLES) {
      for (const rules of RULES) {
        const line = `/practice puzzle:${puzzle} level:hardest rules:${rules}`;
        await phone.tap("Dismiss");
        await phone.run(line);
        await assertFits(phone, line, strokes);
        for (const label of rules === "classic" ? labels : labels.slice(0, 1)) {
          await phone.tap(label);
          await assertFits(phone, `${line}, after ${label}`, strokes);
        }
      }
    }
    assert.deepEqual(phone.errors, []);
  });
}

// The window is long, so that the second tap falls within it however slow the machine is.
const LONG_WINDOW = "limits.double_tap_ms = 600000\n";

for (const [rules, label, confirmation] of [
  ["classic", "Give up", "Yes, give up"],
  ["nudge", "Show the answer", "Yes, show it"],
  ["nudge", "Hint", "Take the hint"],
]) {
  test(`a double tap on ${label} does nothing that lasts`, LIMIT, async (t) => {
    const phone = await openPhone(t, PHONES[0], LONG_WINDOW);
    const { page, latest, answered } = phone;
    await phone.changeRules(rules);
    await phone.run("/play puzzle:reels");

    const { x, y, width, height } = await phone.button(label).boundingBox();
    await answered(() => page.mouse.click(x + width / 2, y + height / 2));
    await phone.button(confirmation).waitFor();
    // Another client may wrap the rows so that the confirmation is under the finger, so it is tapped as well.
    await phone.tap(confirmation);
    await page.mouse.click(x + width / 2, y + height / 2);
    await phone.run("/play puzzle:reels");
    assert.match(await latest.textContent(), /Strokes 0/);
    assert.doesNotMatch(await latest.textContent(), /Hint:/);

    await page.click("#next-hour");
    await phone.tap(label);
    await page.click("#next-hour");
    await phone.tap(confirmation);
    await latest.getByText(/Not solved|Hint:/).waitFor();
  });
}
