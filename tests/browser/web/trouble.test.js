// A reload, a lost connection and a restart of the bot lose nothing, and a dead link is explained.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, chips, dataOf, longerMoves, openClub, parMoves, ready, tapInSheet, tapMoves } from "./open.js";

const LIMIT = { timeout: 120_000 };

test("moves begun in Discord go on in the page, and survive a reload and a restart of the bot", LIMIT, async (t) => {
  const club = await openClub(t);
  await club.run("/practice level:monday");
  await club.tap("A+");
  const { board, errors } = await club.visit(await club.link());
  const moves = await longerMoves(board);
  await tapMoves(board, moves.slice(1, -1));
  const made = await chips(board);
  assert.equal(made.length, moves.length - 1);
  await board.reload();
  await ready(board);
  assert.deepEqual(await chips(board), made);

  await club.restartBot();
  await tapMoves(board, moves.slice(-1));
  await board.getByText("You can still save 4 strokes").waitFor();
  assert.deepEqual(errors, []);
});

test("a solve that cannot be sent is offered for copying, outlasts a reload, and is sent in the end", LIMIT, async (t) => {
  const club = await openClub(t);
  const { board, context } = await club.open("/practice level:monday", { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  const [longer, shortest] = [await longerMoves(board), await parMoves(board)];
  await context.setOffline(true);
  await tapMoves(board, longer);
  await board.getByRole("dialog").getByText("not saved yet").waitFor();
  await tapInSheet(board, "Copy");
  await board.getByRole("button", { name: "Copied" }).waitFor();
  const copied = await board.evaluate(() => navigator.clipboard.readText());

  await club.tap("Type moves");
  await club.discord.page.getByRole("textbox", { name: "Your moves" }).fill(copied);
  await club.discord.click("Submit");
  await club.discord.latest.getByText("You can still save 4 strokes").waitFor();

  await tapInSheet(board, "Try for better");
  assert.match(await board.textContent("#coach"), /not saved yet/);
  await tapMoves(board, shortest);
  await context.route("**/api/solve", (route) => route.fulfill({ status: 502, body: "<h1>Bad Gateway</h1>" }));
  await context.setOffline(false);
  await board.reload();
  await board.getByRole("dialog").getByText("not saved yet").waitFor();
  assert.ok((await dataOf(board)).review === null);
  await context.unroute("**/api/solve");
  await board.getByRole("heading", { name: "Solved at par!" }).waitFor();
});

test("a cut, altered or dead link says how to get a new one, in the link's language", LIMIT, async (t) => {
  const club = await openClub(t);
  await club.discord.answered(() => club.discord.page.selectOption("#language", "de"));
  const { board } = await club.open("/practice level:monday");
  const link = board.url();
  assert.equal(await board.getByRole("button", { name: "Zurück" }).count(), 1);
  const shortest = await parMoves(board);
  const says = async (address) => (await club.visit(address)).board.textContent("main");
  assert.match(await says(`${link}).`), /Schläge/);
  assert.match(await says(link.slice(0, -3)), /Dieser Link öffnet kein Brett.*\/play/s);
  assert.match(await says(link.split("#")[0]), /This link opens no board/);

  await club.run("/mydata delete");
  await club.tap("Meine Daten löschen");
  assert.match(await says(link), /Dieser Link öffnet kein Brett/);
  await tapMoves(board, shortest);
  await board.getByRole("dialog").getByText("nicht mehr gespeichert").waitFor();
});
