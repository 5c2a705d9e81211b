// Plays the web board from its link in the playground to the leaderboard, by touch and by keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, chips, dataOf, drawn, eachMove, longerMoves, openClub, parMoves, tapInSheet, tapMoves } from "./open.js";

const LIMIT = { timeout: 180_000 };

/** Makes moves with keys alone. A gate is reached with the arrows. */
async function typeMoves(board, moves) {
  const focused = () => board.evaluate(() => document.activeElement.dataset.move ?? "");
  for (const move of moves) {
    if (!move.startsWith("N")) {
      await board.keyboard.press(move.endsWith("-") ? `Shift+${move[0]}` : move[0].toLowerCase());
    } else if (/\d/.test(move)) {
      for (const key of ["Up", "Up", "Up", "Left", "Left", "Left", "Left"]) await board.keyboard.press(`Arrow${key}`);
      while ((await focused()) !== move) await board.keyboard.press("Tab");
      await board.keyboard.press("Enter");
    } else {
      while ((await focused()).at(-2) !== move[1]) await board.keyboard.press("ArrowRight");
      await board.keyboard.press(move.endsWith("+") ? "Shift+ArrowUp" : "Shift+ArrowDown");
    }
  }
}

async function typeInSheet(board, name) {
  await board.getByRole("dialog").getByRole("button", { name, exact: true }).waitFor();
  while ((await board.evaluate(() => document.activeElement.textContent)) !== name) await board.keyboard.press("Tab");
  await board.keyboard.press("Enter");
}

/** Solves above par, and then at par. Returns par. */
async function solveAndBetter(board, make, inSheet) {
  const { par } = await dataOf(board);
  await make(board, await longerMoves(board));
  await board.getByText(/You can still save \d+ strokes/).waitFor();
  const { best, review } = await dataOf(board);
  assert.ok(best > par && review === null);
  await inSheet(board, "Try for better");
  await make(board, await parMoves(board));
  await board.getByRole("heading", { name: "Solved at par!" }).waitFor();
  assert.equal(await board.textContent("#best b"), String(par));
  return par;
}

for (const [way, device, make, inSheet] of [
  ["touch", PHONE, tapMoves, tapInSheet],
  ["keyboard", DESKTOP, typeMoves, typeInSheet],
]) {
  test(`by ${way}, both dailies and a round are solved, bettered and ranked in Discord`, LIMIT, async (t) => {
    const club = await openClub(t);
    const { page, latest } = club.discord;
    await club.playAs("Newt");
    await club.run("/play puzzle:reels");
    const [popup] = await Promise.all([page.waitForEvent("popup"), latest.getByRole("link", { name: "Play in browser" }).click()]);
    await popup.waitForSelector(".reels");
    const { board, errors } = await club.visit(popup.url(), device);
    await popup.close();

    const par = await solveAndBetter(board, make, inSheet);
    assert.match(await board.getByRole("dialog").textContent(), /100 points.*Newcomers: place 1 of 1.*🔥 1 day/);
    await inSheet(board, "Play Think-a-Dot");
    await board.waitForSelector(".dots");
    await solveAndBetter(board, make, inSheet);
    await club.tap("A+");
    await latest.getByText(`${par} strokes, par ${par} · 100 points`).waitFor();
    await club.run("/leaderboard");
    assert.match(await latest.textContent(), /▸ *1 Newt · 200/);

    await club.run("/round puzzle:reels level:monday");
    await club.discord.answered(() => page.getByRole("button", { name: "Join", exact: true }).last().click());
    const round = await club.visit(await club.link(), device);
    assert.match(await round.board.textContent("#clock"), /^(9:\d\d|10:00) left 0:\d\d$/);
    await solveAndBetter(round.board, make, inSheet);
    await club.tap("A+");
    await latest.getByText(/par \d+ · 100 points · [\d.]+s/).waitFor();
    await page.click("#next-hour");
    await page.locator("article", { hasText: "Round · result" }).getByText(/Newt.*100/).waitFor();
    assert.deepEqual([...errors, ...round.errors], []);
  });
}

test("moves are previewed, dragged, taken back and announced, with no request until the solve", LIMIT, async (t) => {
  const club = await openClub(t);
  const { board, context, requests, errors } = await club.open("/practice level:saturday");
  assert.equal(await board.locator(".glowing").count(), 1);
  assert.match(await board.textContent("#coach"), /^Tap the glowing/);
  assert.ok(requests.every((url) => url.startsWith(new URL(board.url()).origin)), String(requests));
  requests.length = 0;

  const finger = await context.newCDPSession(board);
  const touch = (type, point) => finger.send("Input.dispatchTouchEvent", { type, touchPoints: point ? [point] : [] });
  const middle = async (part) => part.boundingBox().then(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2, height }));

  const { x, y } = await middle(board.locator('[data-move="C+"]'));
  await touch("touchStart", { x, y });
  await board.waitForSelector(".turn:not(:empty)");
  assert.deepEqual(await board.locator(".turn").allTextContents(), ["+2", "+1", "", "+1", "+2", "+3", "+4", "+5", "+6", "+7"]);
  const promised = await board.locator(".after").nth(2).textContent();
  // An event's time says how long the finger stayed, so the test need not wait.
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: Date.now() / 1000 + 0.6 });
  await board.waitForFunction(() => !document.querySelector(".turn:not(:empty)"));
  assert.deepEqual(await chips(board), []);

  await tapMoves(board, ["C+"]);
  assert.equal(await board.locator(".bend b").nth(2).textContent(), promised);
  assert.match(await board.textContent("[role=status]"), /^C\+\. Strokes 1\. Bends: A .* Reels: [\d ]+\.$/);
  assert.equal(await board.locator(".glowing").count(), 0);

  const drum = await middle(board.locator(".drum").nth(4));
  await touch("touchStart", { x: drum.x, y: drum.y });
  for (const share of [0.2, 0.45]) await touch("touchMove", { x: drum.x, y: drum.y + share * drum.height });
  await touch("touchEnd");
  await tapMoves(board, ["B-", "D+", "D-"]);
  assert.deepEqual([await chips(board), await board.textContent("#strokes b")], [["C+", "NE+", "B−"], "4"]);

  await board.getByRole("button", { name: "C+, move 1" }).tap();
  assert.deepEqual(await chips(board), ["C+"]);
  await board.getByRole("button", { name: "Redo" }).tap();
  assert.deepEqual(await chips(board), ["C+", "NE+"]);
  await board.getByRole("button", { name: "Undo" }).tap();
  await board.getByRole("button", { name: "Reset" }).tap();
  assert.deepEqual([await chips(board), requests], [[], []]);

  await tapMoves(board, Array(12).fill("A+"));
  await board.waitForFunction(() => document.querySelector("[aria-current]").getBoundingClientRect().right <= innerWidth);
  await board.getByRole("button", { name: "Reset" }).tap();

  const { scramble } = await dataOf(board);
  await tapMoves(board, await parMoves(board));
  await tapInSheet(board, "Another");
  await board.waitForFunction(() => document.querySelector("#strokes b").textContent === "0");
  assert.notEqual((await dataOf(board)).scramble, scramble);
  assert.equal(await board.locator(".glowing").count(), 0);
  assert.deepEqual(errors, []);
});

test("marbles that are dropped faster than they fall leave the levers as the rules say", LIMIT, async (t) => {
  const club = await openClub(t);
  const { board } = await club.open("/practice puzzle:dots level:sunday", DESKTOP);
  await board.hover('[data-move="C"]');
  assert.equal(await board.locator('.gate:not([data-preview=""])').count(), 3);
  for (const keys of ["abcdeabc", "aazbb"]) {
    await board.keyboard.type(keys);
    await board.waitForFunction(() => !document.querySelector(".marble"));
    await drawn(board);
    const wrong = await board.locator(".gate.wrong text").allTextContents();
    assert.match(await board.textContent("[role=status]"), new RegExp(`Wrong gates: ${wrong.join(", ")}\\.$`));
  }
  assert.equal(await board.textContent("#strokes b"), "11");
});

test("an ended attempt replays the player's solution and then par's", LIMIT, async (t) => {
  const club = await openClub(t);
  const { board } = await club.open("/practice level:monday");
  const own = await longerMoves(board);
  await tapMoves(board, own);
  await board.getByText("You can still save").waitFor();
  for (const label of ["A+", "Show the answer", "Yes, show it"]) await club.tap(label);
  await board.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await tapInSheet(board, "Replay");

  const listed = async () => (await board.locator("#chips button").allTextContents()).slice(1).map((move) => move.replace("−", "-"));
  await board.getByRole("button", { name: "Pause" }).tap();
  assert.deepEqual(await listed(), own);
  await board.locator("#chips button").nth(own.length - 1).tap();
  await board.getByRole("button", { name: "Play", exact: true }).tap();
  await board.getByRole("button", { name: /^Par · /, pressed: true }).waitFor();
  assert.deepEqual(await listed(), eachMove((await dataOf(board)).review.par));
  await board.waitForSelector(".reels.solved");
  assert.equal(await board.textContent("#strokes b"), await board.textContent("#par b"));
});
