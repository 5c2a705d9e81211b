// The page's rules equal the library's, which the command line speaks for, on seeded boards of every size.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cli } from "./open.js";

const source = readFileSync(new URL("../../../src/web/page/rules.js", import.meta.url), "utf8");
const rules = await import(`data:text/javascript,${encodeURIComponent(source)}`);

let seed = 21;
const below = (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const pick = (choices) => choices[below(choices.length)];

function boards() {
  const reels = range(3, 10).flatMap((count) => range(3, 10).map((base) => ({
    text: `${range(1, count).map(() => below(base)).join(" ")} base ${base} nudge`,
    moves: range(0, count - 1).flatMap((reel) => ["#+", "#-", "N#+", "N#-"].map((move) => move.replace("#", rules.letter(reel)))),
  })));
  const pattern = (holes) => [holes, holes - 1, holes].map((width) => range(1, width).map(() => pick("YB")).join("")).join("/");
  const dots = range(0, 29).map((index) => 3 + (index % 3)).map((holes) => ({
    text: `${pattern(holes)} > ${pattern(holes)} nudge`,
    moves: [...range(0, 4 * holes - 1).map((hole) => rules.letter(hole % holes)), ...range(1, 3 * holes - 1).map((gate) => `N${gate}`)],
  }));
  return [...reels, ...dots];
}

test("random lists end where the library says, cost as much and are written alike", () => {
  for (const { text, moves } of boards()) {
    const list = range(1, 40).map(() => pick(moves));
    const checked = cli("check", text, list.join(" "));
    assert.deepEqual(list.reduce(rules.play, rules.readPosition(text)), rules.readPosition(checked.end), `${list} on ${text}`);
    assert.deepEqual([rules.strokesOf(list), rules.writeMoves(list)], [checked.strokes, checked.moves], text);
    assert.deepEqual(rules.readMoves(checked.moves), list, text);
  }
});

test("the solver's moves solve the board with their last, and the bends are those that it explains", () => {
  for (const { text } of boards()) {
    const { moves, explanation } = cli("solve", text, "--explain", "steps");
    let position = rules.readPosition(text);
    if (position.kind === "reels" && moves) {
      const explained = [...JSON.stringify(explanation).matchAll(/\\n[A-I] +(0|[+−][\d½]+)/g)].map((match) => match[1]);
      assert.deepEqual(rules.bends(position).slice(0, -1).map((bend) => rules.inHalves(bend.halves)), explained, text);
    }
    for (const move of rules.readMoves(moves)) {
      assert.ok(!rules.isSolved(position), text);
      position = rules.play(position, move);
    }
    assert.ok(rules.isSolved(position), text);
  }
});

test("the presses that a bend shows bring it to 0, and A's jumps exactly when an odd number of others wrap in an even base", () => {
  for (const { text, moves } of boards().filter((board) => board.text.includes("base"))) {
    const start = rules.readPosition(text);
    const before = rules.bends(start);
    before.forEach(({ presses }, reel) => {
      const list = Array(Math.abs(presses ?? 0)).fill(rules.letter(reel) + (presses > 0 ? "+" : "-"));
      assert.equal(rules.bends(list.reduce(rules.play, start))[reel].halves === 0, presses !== null, text);
    });
    for (const move of moves) {
      const [after, sign] = [rules.bends(rules.play(start, move)), move.endsWith("+") ? 1 : -1];
      const change = (reel) => sign * ((rules.isNudge(move) ? [2, -1] : [-2])[Math.abs(reel - rules.partOf(move))] ?? 0);
      const wraps = range(1, before.length - 2).filter((reel) => after[reel].halves !== before[reel].halves + change(reel));
      assert.equal(rules.jumps(start, move), start.base % 2 === 0 && wraps.length % 2 === 1, `${move} on ${text}`);
    }
  }
});
