// The web board fits every screen, and axe-core finds no fault in any of its states.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { PHONE, atRest, longerMoves, openClub, parMoves, tapInSheet, tapMoves } from "./open.js";

const LIMIT = { timeout: 240_000 };
const SCREENS = [[320, 568], [360, 640], [568, 320], [1280, 800]].map(([width, height]) => ({ width, height }));

test("the largest boards fit every screen without scrolling, in every language", LIMIT, async (t) => {
  const club = await openClub(t);
  for (const locale of ["en-US", "de", "es-ES", "ja", "pt-BR"]) {
    if (locale !== "en-US") await club.discord.answered(() => club.discord.page.selectOption("#language", locale));
    for (const puzzle of ["reels", "dots"]) {
      const { board, context } = await club.open(`/practice puzzle:${puzzle} level:hardest`, { ...PHONE, reducedMotion: "reduce" });
      await tapMoves(board, [puzzle === "reels" ? "A+" : "A"]);
      await atRest(board);
      for (const screen of SCREENS) {
        await board.setViewportSize(screen);
        const faults = await board.evaluate(() => {
          const box = (it) => it.getBoundingClientRect();
          const shown = (selector) => [...document.querySelectorAll(selector)].filter((it) => box(it).height > 0);
          const isOutside = ({ left, top, right, bottom }) => left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
          const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
          const parts = shown("header, #score, #stage > *, #coach, #chips, #tools");
          return [
            ...shown("button, h1, #coach").filter((it) => isOutside(box(it))),
            ...shown("[data-move]").filter((it) => Math.min(box(it).width, box(it).height) < 24),
            ...parts.filter((it) => parts.some((other) => other !== it && overlap(box(it), box(other)))),
          ].map((it) => it.id || it.className || it.tagName);
        });
        assert.deepEqual(faults, [], `${puzzle} in ${locale} at ${screen.width}×${screen.height}`);
      }
      await context.close();
    }
  }
});

async function assertAccessible(board, state) {
  await board.evaluate(`window.axe || ${axe.source}`);
  for (const colorScheme of ["dark", "light"]) {
    await board.emulateMedia({ colorScheme });
    await atRest(board);
    const { violations } = await board.evaluate(() => window.axe.run({ rules: { "target-size": { enabled: true } } }));
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.failureSummary + node.target).join(", ")}`);
    assert.deepEqual(found, [], `${state}, ${colorScheme}`);
  }
}

test("axe-core finds no violation in any state, in either theme", LIMIT, async (t) => {
  const club = await openClub(t);
  await club.playAs("Newt");
  await club.run("/round puzzle:reels level:sunday");
  await club.discord.answered(() => club.discord.page.getByRole("button", { name: "Join", exact: true }).last().click());
  const round = await club.link();
  await club.run("/play puzzle:dots");
  for (const link of [round, await club.link()]) {
    const { board, context } = await club.visit(link);
    await assertAccessible(board, "a first visit");
    const moves = await longerMoves(board);
    await tapMoves(board, moves.slice(0, 3));
    await board.tap("#undo");
    await board.hover(`[data-move="${moves[0]}"]`);
    await assertAccessible(board, "a preview in play");
    await board.tap("#open-help");
    await assertAccessible(board, "help");
    await tapInSheet(board, "Close");

    await context.setOffline(true);
    await tapMoves(board, moves.slice(2));
    await board.getByRole("button", { name: "Copy" }).waitFor();
    await assertAccessible(board, "an unsent solve");
    await context.setOffline(false);
    await board.getByText("You can still save").waitFor();
    await assertAccessible(board, "a result above par");
    await tapInSheet(board, "Try for better");
    await tapMoves(board, await parMoves(board));
    await board.getByRole("heading", { name: "Solved at par!" }).waitFor();
    await assertAccessible(board, "a result at par");
    await tapInSheet(board, "Replay");
    await board.getByRole("button", { name: "Pause" }).tap();
    await assertAccessible(board, "a replay");
  }
  await assertAccessible((await club.visit(`${round}x`)).board, "a dead link");
});

test("with reduced motion a move is drawn at once, and nothing falls, pulses or flies", LIMIT, async (t) => {
  const club = await openClub(t);
  const { board } = await club.open("/practice puzzle:dots level:monday", { ...PHONE, reducedMotion: "reduce" });
  const moving = () => board.evaluate(() => document.getAnimations().length + document.querySelectorAll(".marble, .confetti").length);
  for (const move of await parMoves(board)) {
    assert.equal(await moving(), 0);
    await tapMoves(board, [move]);
  }
  assert.equal(await board.locator(".gate.wrong").count(), 0);
  await board.getByRole("heading", { name: "Solved at par!" }).waitFor();
  assert.equal(await moving(), 0);
});
