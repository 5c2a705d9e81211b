// Opens the playground in headless Chromium. Build first; PARBOT and CHROMIUM name other binaries.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const parbot = process.env.PARBOT ?? fileURLToPath(new URL("../../target/debug/parbot", import.meta.url));
const browserPath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find(existsSync);
const offline = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];

/** A script clicks faster than a person, so the bot would take many of its clicks for double taps. */
export const NO_DOUBLE_TAPS = "limits.double_tap_ms = 0\n";

/** `settings` is the text of a settings file, and `prepare` is given the page before it loads. */
export async function openPlayground(t, viewport, { settings = "", args: more = [], prepare = async () => {} } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "parbot-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const config = join(folder, "settings.toml");
  writeFileSync(config, settings);
  const args = ["playground", "--port", "0", "--config", config, ...more];
  const server = spawn(parbot, args, { stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => server.kill());
  const [greeting] = await once(server.stdout, "data");
  const browser = await chromium.launch({ executablePath: browserPath, args: offline });
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await prepare(page);
  await page.goto(/http\S+/.exec(greeting)[0]);
  await page.waitForSelector("body[data-ready]");
  return {
    server,
    page,
    errors,
    latest: page.locator("article[data-private]").last(),
    click: (name) => page.getByRole("button", { name, exact: true }).last().click(),
    /** Does something that reaches the bot, and waits until the page has drawn the answer. */
    async answered(action) {
      const [response] = await Promise.all([page.waitForResponse(/page\/act/), action()]);
      await response.finished();
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      await page.locator("[aria-busy=true]").first().waitFor({ state: "detached" });
    },
    async send(line) {
      await page.fill("#line", line);
      await page.press("#line", "Enter");
    },
  };
}
