// Measures what the web board loads, and how soon and how evenly it draws with the processor slowed four times.
import { setTimeout } from "node:timers/promises";
import { PHONE, openClub, ready } from "./open.js";

const TAPS = 40;
/** As in a brisk tap. */
const FINGER_DOWN_MS = 70;
const WATCHED_MS = 650;
/** The longest roll has ended this much later, so that each tap is timed alone. */
const REST_MS = 600;

const percentile = (values, percent) => values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];

/** In the page: times the next tap, from the finger's lifting to the end of the first frame after its move, and the frames that follow. */
function watchNextTap(watchedMs) {
  window.watched = new Promise((done) => {
    addEventListener("touchend", ({ timeStamp }) => {
      const [frames, painted] = [[], new MessageChannel()];
      let first;
      painted.port1.onmessage = () => (first = performance.now() - timeStamp);
      const frame = (now) => {
        if (frames.push(now) === 1) painted.port2.postMessage(0);
        if (now - frames[0] < watchedMs) requestAnimationFrame(frame);
        else done({ first, gaps: frames.slice(1).map((time, index) => time - frames[index]) });
      };
      requestAnimationFrame(frame);
      // It listens before the page does, or the work that the page leaves until after the frame would be timed too.
    }, { once: true, capture: true });
  });
}

const cleanUps = [];
const club = await openClub({ after: (cleanUp) => cleanUps.unshift(cleanUp) });
for (const [puzzle, moves] of [["reels", ["A+", "J-", "NE+", "C+"]], ["dots", ["A", "C", "N7", "E"]]]) {
  const { board, context, requests } = await club.open(`/practice puzzle:${puzzle} level:hardest`, { ...PHONE, deviceScaleFactor: 2 });
  await board.reload();
  await ready(board);
  const loaded = await board.evaluate(() => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type)).map((it) => it.encodedBodySize));
  console.log(`${puzzle}: ${loaded.length} files, ${(loaded.reduce((sum, size) => sum + size) / 1000).toFixed(1)} KB as sent`);

  const device = await context.newCDPSession(board);
  await device.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const boxes = await Promise.all(moves.map((move) => board.locator(`[data-move="${move}"]`).boundingBox()));
  const taps = [];
  requests.length = 0;
  for (let tap = 0; tap < TAPS; tap++) {
    const { x, y, width, height } = boxes[tap % boxes.length];
    await board.evaluate(watchNextTap, WATCHED_MS);
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + width / 2, y: y + height / 2 }] });
    await setTimeout(FINGER_DOWN_MS);
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    taps.push(await board.evaluate(() => window.watched));
    await setTimeout(REST_MS);
  }
  const [firsts, gaps] = [taps.map((tap) => tap.first), taps.flatMap((tap) => tap.gaps)];
  const show = (values, percent) => `${percentile(values, percent).toFixed(1)} ms`;
  console.log(`  tap to first frame: median ${show(firsts, 50)}, p95 ${show(firsts, 95)}, slowest ${show(firsts, 100)}`);
  console.log(`  frames: p95 ${show(gaps, 95)}, and ${gaps.filter((gap) => gap > 34).length} of ${gaps.length} over 34 ms`);
  console.log(`  requests during ${TAPS} moves: ${requests.length}`);
  await context.close();
}
for (const cleanUp of cleanUps) await cleanUp();
